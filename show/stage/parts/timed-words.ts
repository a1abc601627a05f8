import { inTurn, onBeat, RULING_SOUND_MS } from '../build-up.ts';

interface Place {
  word: string | null;
  state: string;
}

/** The place that has just been got right. After a pass it need not be the last. */
export function latestRight(places: Place[], before: Place[] = []): number {
  return places.findLastIndex(({ state }, index) => state === 'right' && before[index]?.state !== 'right');
}

/** When the clock has won, the words that were not got are turned over one at a time. */
export function wordsNotGot(places: Place[]) {
  const indexes = places.flatMap(({ word, state }, index) => (word && state !== 'right' ? [index] : []));
  return inTurn(indexes, 1600, 650);
}

/** When every word is right, the last stands alone for a moment. Then gold runs through the rest. */
export function goldRun(places: Place[]) {
  const start = onBeat(4, RULING_SOUND_MS);
  return inTurn([...places.keys()], start, Math.round(450 / places.length));
}
