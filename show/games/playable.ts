import type { Counts } from '../wire/library.ts';
import type { Kind } from '../wire/material.ts';
import type { Setup } from '../wire/setup.ts';
import { GAME_MATERIAL, KINDS } from './material.ts';

/** How far some material goes in one game. */
export interface Playable {
  format: string;
  name: string;
  /** What the game is mostly made of, and how many of those it usually takes. */
  kind: Kind;
  takes: number;
  /** Whole games with nothing of that kind repeated, and about how long they last together. */
  games: number;
  minutes: number;
  /** The kinds of which there is none, so that the starter library would supply them. */
  lacking: Kind[];
  /** The other kinds that would come round again within those games. */
  repeating: Kind[];
}

/** For each game, by its present rules. Of a game's formats, the chosen one is taken, or else the first. */
export function playable(counts: Partial<Counts>, setup: Pick<Setup, 'format' | 'ruleSets'>): Playable[] {
  return GAME_MATERIAL.flatMap(({ formats, kinds, usualGame }) => {
    const format = formats.find((each) => each === setup.format) ?? formats[0] ?? '';
    const [ruleSet, kind] = [setup.ruleSets[format], kinds[0]?.kind];
    if (!ruleSet || !kind) return [];
    const { uses, minutes } = usualGame(ruleSet.current);
    const takes = uses[kind] ?? 1;
    const games = Math.floor((counts[kind] ?? 0) / takes);
    const used = KINDS.filter((each) => uses[each]);
    return {
      format,
      name: ruleSet.name,
      kind,
      takes,
      games,
      minutes: games * minutes,
      lacking: used.filter((each) => !counts[each]),
      repeating: used.filter((each) => counts[each] && (counts[each] ?? 0) < games * (uses[each] ?? 0)),
    };
  });
}
