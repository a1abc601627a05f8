import { ALL_KEYS } from '../../../show/games/definitions.ts';
import type { HostView } from '../../../show/wire/host-view.ts';
import { type Action, isCopyKey, KEYS, SLIDE_KEYS } from '../../../show/wire/keys.ts';
import type { Awaiting } from '../../../show/wire/state.ts';

const { next, right, wrong, pass, left, 'right-side': rightSide, 'spare-all': spareAll } = KEYS;

const WANTED: Record<Awaiting, string> = {
  start: 'No game is on.',
  next: `${next.cap} goes on.`,
  guess: `Rule on the guess: ${right.cap} or ${wrong.cap}.`,
  solve: `Rule on the try at the answer: ${right.cap} or ${wrong.cap}.`,
  pick: 'The giver has to pick an unused clue: press its number.',
  option: `The giver has to choose: ${pass.cap} to pass, ${ALL_KEYS.play?.cap} to play.`,
  buzz: `Nobody has buzzed. ${left.cap} and ${rightSide.cap} say who was first.`,
};

function reason(
  action: Action,
  { state, cover, overlay, interruption, offers, eveningClock }: HostView,
): string {
  if (action === 'undo' && interruption.on) return `${interruption.name} has nothing more to undo.`;
  if (action === 'undo' || action === 'redo') return `There is nothing to ${action}.`;
  if (isCopyKey(action)) return "It copies only from the keyboard, in the host's own window.";
  if (action in SLIDE_KEYS) return 'No slide is on that key. Make one on the Slides page.';
  if (action.startsWith('crowd-'))
    return state.clock?.running
      ? 'The players must see the clock while it runs.'
      : 'The audience is not playing. Turn it on under Room → Audience.';
  if (cover)
    return `The room sees ${overlay ? `“${overlay}”` : `the ${cover} screen`}. ${next.cap} brings the show back.`;
  if (interruption.on)
    return state.buzzers.winner ? WANTED.guess : `${interruption.name} is on, and nobody has buzzed.`;
  if (action === 'spare' && offers['spare-all'])
    return `There is no spare for one word here. ${spareAll.cap} swaps all of it.`;
  if (action === 'monitor') return "The givers' monitor is not waiting for you.";
  if (eveningClock && state.awaiting === 'start') {
    if (!offers.next) return 'The evening is over. End it to play single games.';
    if (action === 'skip')
      return 'A knockout game needs a winner. Mark a no-show, or skip it on the Evening page.';
  }
  return WANTED[state.awaiting];
}

/** What the host is told of a key that has nothing on offer. */
export const whyNot = (action: Action, view: HostView): string =>
  `${ALL_KEYS[action]?.cap || 'That'} did nothing. ${reason(action, view)}`;
