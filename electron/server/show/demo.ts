import type { Command } from '../../../show/wire/commands.ts';
import type { HostView } from '../../../show/wire/host-view.ts';
import type { Service } from '../parts.ts';
import { switchFields } from './commands.ts';

const CAST = { p1: 'Maya', p2: 'Theo', p3: 'Ravi', p4: 'Ingrid' };

/** A plausible host: how long to wait, and what to do then. */
function demoMove({ state, offers, desk }: HostView, chance: number): [waitMs: number, command: Command] {
  const rule = (odds: number) => ({ type: chance < odds ? 'right' : 'wrong' });
  switch (state.awaiting) {
    case 'guess':
      return state.segment === 'alphabetics'
        ? [1300, chance > 0.9 ? { type: 'pass' } : rule(0.72)]
        : [2000, rule(0.62)];
    case 'solve':
      return [2400, rule(desk.rows.filter((row) => row.state !== 'open').length < 3 ? 0 : 0.8)];
    case 'option':
      return [1500, { type: 'play' }];
    case 'pick': {
      const picks = Object.values(offers).filter(({ command }) => command.type === 'pick');
      return [1500, picks[Math.floor(chance * picks.length)]?.command ?? { type: 'next' }];
    }
    case 'buzz':
      return [2000, (offers.left ?? offers['right-side'])?.command ?? { type: 'next' }];
    case 'start':
      return [9000, { type: 'demo', on: false }];
    case 'next':
      return [3800, { type: 'next' }];
  }
}

/** A show that plays itself, as a rehearsal that is never saved. */
export const demoService: Service = (parts) => {
  let timer: NodeJS.Timeout | undefined;
  let playing = false;

  function setPlaying(on: boolean): void {
    playing = on;
    clearTimeout(timer);
    parts.feed('demo', on);
  }

  parts.events.on('published', ({ cause }) => {
    if (cause === 'rehearse') setPlaying(false);
    if (!playing || cause === 'refresh') return;
    clearTimeout(timer);
    const view = parts.show.view('host');
    if (view.hold === 'pause' || view.cover) return;
    const [waitMs, command] = demoMove(view, Math.random());
    timer = setTimeout(() => {
      try {
        parts.send({ ...command, revision: view.state.revision });
      } catch {
        // The clock got there first, and has set up the next move.
      }
    }, waitMs);
  });

  parts.command('demo', {
    fields: switchFields,
    run({ on = !playing }) {
      if (on === playing) return;
      parts.send({ type: 'rehearse', on, kept: false });
      if (!on) return;
      setPlaying(true);
      parts.send({ type: 'start', players: CAST });
    },
  });
  parts.onClose(() => clearTimeout(timer));
};
