import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { ALL_KEYS } from '../../../show/games/definitions.ts';
import type { Command } from '../../../show/wire/commands.ts';
import type { HostView } from '../../../show/wire/host-view.ts';
import type { Action } from '../../../show/wire/keys.ts';
import { messageOf, Refusal } from '../../../show/wire/refusal.ts';
import { SCREENS } from '../../../show/wire/terms.ts';
import { parseOrRefuse } from '../commands.ts';
import type { Parts } from '../parts.ts';
import { type Miss, toDesk, toHandheld } from './press-words.ts';
import { ABOUT_A_WORD, type Press, Presses } from './presses.ts';

/** No clue and guess fit in this, so a ruling within it was meant for the word that has just gone. */
const LATE_MS = 800;

/** Presses closer than this are one run of Next, which stops at the end of a game. */
const RUN_MS = 1000;

const keyFields = z.object({ action: z.enum(Object.keys(ALL_KEYS)) });
const tapFields = z.object({
  action: z.string().max(40),
  /** The offer's stamp, as it was on screen. */
  stamp: z.string().max(40).optional(),
  /** A script has named the present revision, so being quick does not make it a double tap. */
  deliberate: z.boolean().default(false),
});

type Tap = z.input<typeof tapFields>;

/** Keys, buttons, pads, clickers and the handheld's taps all come through here, so one set of safeguards covers them. */
export function hostKeysService(
  parts: Parts<
    'clearNotice' | 'command' | 'events' | 'feed' | 'intercept' | 'notify' | 'now' | 'send' | 'show'
  >,
): void {
  const presses = new Presses();
  let pressing = false;
  let wordLeft: { at: number; timedOut: boolean; made: boolean } | null = null;
  let stopped: (Press & { revision: number }) | null = null;

  parts.events.on('published', ({ cause, cues }) => {
    const left = cues.find(({ name }) => name === 'pass' || name === 'time-up');
    if (left && (left.name === 'time-up' || parts.show.state().clock))
      wordLeft = { at: parts.now(), timedOut: left.name === 'time-up', made: false };
    else if (cause === 'undo') wordLeft = null;
  });

  /** A late ruling goes to the word it was meant for where that is certain, and nowhere otherwise. */
  function late(type: string, left: NonNullable<typeof wordLeft>, { offers }: HostView): Command | Miss {
    const meant =
      type === 'right' && left.timedOut
        ? offers['in-time']
        : type === 'wrong'
          ? offers['spend-clue']
          : undefined;
    if (!meant || left.made) return type === 'pass' ? 'late-pass' : 'late';
    left.made = true;
    return meant.command;
  }

  /** Nobody has set up another game since this one was won, so the host may only have pressed once too often. */
  function stopsAtRematch(press: Press, { state, eveningClock }: HostView): boolean {
    const { revision, winner, format, players } = state;
    const { next } = parts.show.order();
    if (eveningClock || !winner || next.format !== format || !isDeepStrictEqual(next.players, players))
      return false;
    const warned = stopped?.revision === revision && stopped.device === press.device ? stopped : null;
    if (warned && press.at - warned.at >= RUN_MS) return false;
    stopped = { ...press, revision };
    return true;
  }

  /** `start` is no key of its own: it is what Next comes to between games. */
  function offered(action: Action, { offers, state, cover, interruption }: HostView): Command | undefined {
    if (action !== 'start') return Object.hasOwn(offers, action) ? offers[action]?.command : undefined;
    return state.awaiting === 'start' && !cover && !interruption.on ? { type: 'start' } : undefined;
  }

  function judge(press: Press, view: HostView, { stamp, deliberate }: Tap): Command | Miss {
    const { action, type, at } = press;
    if (!deliberate && presses.isDouble(press)) return 'double';
    if (presses.isSecond(press)) {
      presses.note(press);
      return 'second';
    }
    if (stamp !== undefined && stamp !== (parts.show.view('presenter').offers[action]?.stamp ?? ''))
      return 'stale';
    if (wordLeft && at - wordLeft.at < LATE_MS && ABOUT_A_WORD.has(type)) return late(type, wordLeft, view);
    if (type === 'start' && offered(action, view) && stopsAtRematch(press, view)) return 'rematch';
    return offered(action, view) ?? 'not-offered';
  }

  function handle(device: Press['device'], tap: Tap, missed: (miss: Miss, view: HostView) => void): unknown {
    const { action } = tap;
    const view = parts.show.view('host');
    const press = { device, action, type: offered(action, view)?.type ?? action, at: parts.now() };
    const verdict = judge(press, view, tap);
    if (typeof verdict === 'string') return missed(verdict, view);
    presses.note(press);
    parts.clearNotice('key');
    pressing = true;
    try {
      const result = parts.send(verdict);
      presses.count(action === 'start' ? { ...press, action: 'next' } : press);
      return result;
    } finally {
      pressing = false;
    }
  }

  // A remote control's ruling and the Start button are no keys, but a handheld must not repeat them.
  parts.intercept((command, client, proceed) => {
    if (pressing || client?.screen === 'presenter') return proceed(command);
    const result = proceed(command);
    const { type } = command;
    const starts = type === 'start' && client?.screen === 'host';
    // A pass may be a player's, and what follows one is already treated as late.
    if (starts || (ABOUT_A_WORD.has(type) && type !== 'pass'))
      presses.count({ device: 'desk', action: starts ? 'next' : type, type, at: parts.now() });
    return result;
  });

  parts.feed('keys', ALL_KEYS, SCREENS);
  parts.command('key', {
    fields: z.object({ action: z.string() }),
    allow: (client) => client.desk,
    run({ action }) {
      // A button may offer something that has no key.
      if (!Object.hasOwn(ALL_KEYS, action) && !Object.hasOwn(parts.show.view('host').offers, action))
        parseOrRefuse(keyFields, { action });
      try {
        return handle('desk', { action }, (miss, view) => {
          const notice = toDesk(miss, action, view);
          if (notice) parts.notify(notice[0], 'info', notice[1]);
        });
      } catch (error) {
        // A key has nobody to answer but the host.
        parts.notify('key', 'info', messageOf(error));
        throw error;
      }
    },
  });
  parts.command('tap', {
    fields: tapFields,
    allow: (client) => client.screen === 'presenter',
    run(tap, client) {
      if (client?.screen !== 'presenter')
        throw new Refusal(409, "Only the presenter's handheld can send tap. Use key.");
      return handle(client.id, tap, (miss, view) => {
        throw new Refusal(409, toHandheld(miss, tap.action, view));
      });
    },
  });
}
