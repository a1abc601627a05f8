import type { CrowdQuestion } from '../crowd/question.ts';
import { itemKey } from '../wire/material.ts';
import { inPlay, type ShowState } from './state.ts';

/** Every round of one game begins with this. A game's id would not do, since each rehearsal counts from 1. */
const gamePart = ({ record }: ShowState) => `${record?.startedAt}/`;

export function questionOf(state: ShowState): CrowdQuestion | null {
  const { ledger, record, table } = state;
  const along = inPlay(state) && table?.game.presenter.playAlong(table.charts);
  if (!along || !table?.drawn) return null;
  return {
    ...along,
    round: gamePart(state) + itemKey(table.drawn),
    number: `${record?.id}.${ledger.draws}`,
  };
}

/** The rounds of the latest game whose answers stand shown. Null if its charts cannot say. */
export function answersShown(state: ShowState): { game: string; rounds: string[] } | null {
  const game = gamePart(state);
  return state.table && { game, rounds: state.table.answersShown.map((key) => game + key) };
}
