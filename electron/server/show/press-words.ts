import type { HostView } from '../../../show/wire/host-view.ts';
import { type Action, KEYS } from '../../../show/wire/keys.ts';
import { coverInWords } from '../../../show/wire/presenter.ts';
import type { Awaiting } from '../../../show/wire/state.ts';
import { whyNot } from './why-not.ts';

/** Why a press did nothing. */
export type Miss = 'double' | 'second' | 'stale' | 'late' | 'late-pass' | 'rematch' | 'not-offered';

/** What the desk is told, as a notice's id and text. Some misses need no telling. */
export function toDesk(miss: Miss, action: Action, view: HostView): [id: string, text: string] | undefined {
  const { next, undo } = KEYS;
  if (miss === 'not-offered') return ['key', whyNot(action, view)];
  if (miss === 'second') return ['key', 'The presenter was just ahead of you, so only their tap counted.'];
  if (miss === 'late')
    return ['late-ruling', `That word had just gone, so nothing was ruled. ${undo.cap} brings it back.`];
  if (miss !== 'rematch') return undefined;
  return [
    'key',
    `That game is over. Type the next players, or wait a second and press ${next.cap} again for a rematch.`,
  ];
}

const TO_HANDHELD: Record<Exclude<Miss, 'not-offered'>, string> = {
  double: 'That was a double tap, so it counted once.',
  second: 'Someone else was just ahead of you, so it counted once.',
  stale: 'The show had moved on, so that tap did nothing.',
  late: 'That word had just gone, so nothing was ruled. Undo brings it back.',
  'late-pass': 'That word had just gone, so the next one was not passed.',
  rematch: 'That game is over. Wait a second and tap Next again for a rematch.',
};

const WANTED: Record<Awaiting, string> = {
  start: 'No game is on.',
  next: 'Tap Next to go on.',
  guess: 'Rule on the guess: Right or Wrong.',
  solve: 'Rule on the try at the answer: Right or Wrong.',
  pick: 'Tap the clue that the giver picks.',
  option: 'Tap what the giver chooses: pass or play.',
  buzz: 'Nobody has buzzed yet.',
};

export function toHandheld(miss: Miss, action: Action, view: HostView): string {
  const { state, cover, overlay, interruption, eveningClock } = view;
  if (miss !== 'not-offered') return TO_HANDHELD[miss];
  if (action === 'undo' || action === 'redo') return `There is nothing to ${action}.`;
  if (cover) return `The room sees ${coverInWords({ cover, overlay })}. Next brings the show back.`;
  if (action === 'next' && eveningClock && state.awaiting === 'start') return 'The evening is over.';
  const awaiting = interruption.on ? (state.buzzers.winner ? 'guess' : 'buzz') : state.awaiting;
  return `Not now. ${WANTED[awaiting]}`;
}
