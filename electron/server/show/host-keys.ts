import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { ALL_KEYS } from '../../../show/games/definitions.ts';
import type { Command } from '../../../show/wire/commands.ts';
import { type Action, KEYS } from '../../../show/wire/keys.ts';
import { messageOf } from '../../../show/wire/refusal.ts';
import type { ApiState } from '../../../show/wire/state.ts';
import { SCREENS } from '../../../show/wire/terms.ts';
import type { Parts } from '../parts.ts';
import { whyNot } from './why-not.ts';

/** The same key again within this, with no other between, is a double press. Undo is pressed in runs, so it is given less. */
const DOUBLE_MS = 350;
const DOUBLE_UNDO_MS = 200;
/** No clue and guess fit in this, so a ruling within it was meant for the word that has just gone. */
const LATE_MS = 800;

/** Presses closer than this are one run of Next, which stops at the end of a game. */
const RUN_MS = 1000;

const ABOUT_A_WORD = new Set(['right', 'wrong', 'close', 'illegal', 'pass']);

/** Keys, buttons, pads and clickers all come through here, so one set of safeguards covers them. */
export function hostKeysService(
  parts: Parts<'clearNotice' | 'command' | 'events' | 'feed' | 'notify' | 'now' | 'send' | 'show'>,
): void {
  let last: { action: Action; at: number } | null = null;
  let wordLeft: { at: number; timedOut: boolean; made: boolean } | null = null;
  let stopped: { revision: number; at: number } | null = null;

  parts.events.on('published', ({ cause, cues }) => {
    const left = cues.find(({ name }) => name === 'pass' || name === 'time-up');
    if (left && (left.name === 'time-up' || parts.show.state().clock))
      wordLeft = { at: parts.now(), timedOut: left.name === 'time-up', made: false };
    else if (cause === 'undo') wordLeft = null;
  });

  /** A late ruling goes to the word it was meant for where that is certain, and nowhere otherwise. */
  function late(type: string, left: NonNullable<typeof wordLeft>): Command | undefined {
    const { offers } = parts.show.view('host');
    const meant =
      type === 'right' && left.timedOut
        ? offers['in-time']
        : type === 'wrong'
          ? offers['spend-clue']
          : undefined;
    if (meant && !left.made) {
      left.made = true;
      return meant.command;
    }
    if (type !== 'pass')
      parts.notify(
        'late-ruling',
        'info',
        `That word had just gone, so nothing was ruled. ${KEYS.undo.cap} brings it back.`,
      );
    return undefined;
  }

  /** Nobody has set up another game since this one was won, so the host may only have pressed once too often. */
  function stopsAtRematch({ revision, winner, format, players }: ApiState, now: number): boolean {
    const { next } = parts.show.order();
    if (!winner || next.format !== format || !isDeepStrictEqual(next.players, players)) return false;
    if (stopped?.revision === revision && now - stopped.at >= RUN_MS) return false;
    stopped = { revision, at: now };
    const text = `That game is over. Type the next players, or wait a second and press ${KEYS.next.cap} again for a rematch.`;
    parts.notify('key', 'info', text);
    return true;
  }

  function commandFor(action: Action, now: number): Command | undefined {
    const view = parts.show.view('host');
    const offered = view.offers[action]?.command;
    const type = offered?.type ?? action;
    if (wordLeft && now - wordLeft.at < LATE_MS && ABOUT_A_WORD.has(type)) return late(type, wordLeft);
    if (!offered) parts.notify('key', 'info', whyNot(action, view));
    return type === 'start' && stopsAtRematch(view.state, now) ? undefined : offered;
  }

  parts.feed('keys', ALL_KEYS, SCREENS);
  parts.command('key', {
    fields: z.object({ action: z.enum(Object.keys(ALL_KEYS)) }),
    allow: (client) => client.desk,
    run({ action }) {
      const now = parts.now();
      const doubleMs = action === 'undo' || action === 'redo' ? DOUBLE_UNDO_MS : DOUBLE_MS;
      if (last?.action === action && now - last.at < doubleMs) return;
      const command = commandFor(action, now);
      if (!command) return;
      last = { action, at: now };
      parts.clearNotice('key');
      try {
        return parts.send(command);
      } catch (error) {
        // A key has nobody to answer but the host.
        parts.notify('key', 'info', messageOf(error));
        throw error;
      }
    },
  });
}
