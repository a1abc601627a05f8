import { useState } from 'preact/hooks';
import type { SeatView } from '../../../show/wire/seat-view.ts';

export type Draft = [text: string, setText: (text: string) => void];

/** What is half typed. It outlasts a dropped link, and not its turn. */
export function useDraft(view: SeatView | null): Draft {
  const [draft, setDraft] = useState({ turn: '', text: '' });
  const turn = view?.typing ? `${view.seat} ${view.typing.kind} ${view.typing.turn}` : draft.turn;
  if (turn !== draft.turn) setDraft({ turn, text: '' });
  return [turn === draft.turn ? draft.text : '', (text) => setDraft({ turn, text })];
}
