import * as z from 'zod';
import { ALL_KEYS } from '../../../show/games/definitions.ts';
import type { Command } from '../../../show/wire/commands.ts';
import { type Action, KEYS } from '../../../show/wire/keys.ts';
import { messageOf } from '../../../show/wire/refusal.ts';
import { SCREENS } from '../../../show/wire/terms.ts';
import type { Parts } from '../parts.ts';

/** The same key again within this, with no other between, is a double press. Undo is pressed in runs, so it is given less. */
const DOUBLE_MS = 350;
const DOUBLE_UNDO_MS = 200;
/** No clue and guess fit in this, so a ruling within it was meant for the word that has just gone. */
const LATE_MS = 800;

const ABOUT_A_WORD = new Set(['right', 'wrong', 'close', 'illegal', 'pass']);

/** Keys, buttons, pads and clickers all come through here, so one set of safeguards covers them. */
export function hostKeysService(
  parts: Parts<'command' | 'events' | 'feed' | 'notify' | 'now' | 'send' | 'show'>,
): void {
  let last: { action: Action; at: number } | null = null;
  let wordLeft: { at: number; timedOut: boolean; made: boolean } | null = null;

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

  function commandFor(action: Action, now: number): Command | undefined {
    const { offers, state } = parts.show.view('host');
    const offered = offers[action]?.command;
    const type = offered?.type ?? action;
    if (wordLeft && now - wordLeft.at < LATE_MS && ABOUT_A_WORD.has(type)) return late(type, wordLeft);
    if (!offered && state.buzzers.winner && (action === 'right' || action === 'wrong'))
      return { type: 'rule-buzz', ruling: action };
    return offered;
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
