import type { DemoMove } from '../../../show/engine/game.ts';
import { ruleSetOf } from '../../../show/games/definitions.ts';
import type { HostView } from '../../../show/wire/host-view.ts';
import type { Parts } from '../parts.ts';
import { switchFields } from './commands.ts';

const CAST = { p1: 'Maya', p2: 'Theo', p3: 'Ravi', p4: 'Ingrid' };

/** A plausible host, where the game has no move of its own. */
function demoMove(view: HostView, chance: number): DemoMove {
  const { state, offers } = view;
  const own = ruleSetOf(state.format).game.demoMove(view, chance);
  if (own) return own;
  switch (state.awaiting) {
    case 'guess':
      return [2000, { type: chance < 0.62 ? 'right' : 'wrong' }];
    case 'buzz':
      return [2000, (offers.left ?? offers['right-side'])?.command ?? { type: 'next' }];
    case 'start':
      return [9000, { type: 'demo', on: false }];
    default:
      return [3800, { type: 'next' }];
  }
}

/** A show that plays itself, as a rehearsal that is never saved. */
export function demoService(parts: Parts<'command' | 'events' | 'feed' | 'onClose' | 'send' | 'show'>): void {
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
    if (view.hold === 'pause' || view.cover || view.interruption.on) return;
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
}
