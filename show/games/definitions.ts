import type { Controls, RuleSet } from '../engine/game.ts';
import { joinControls } from '../engine/game.ts';
import type { InterruptingGame } from '../engine/interrupting-game.ts';
import type { GameDefinition } from '../engine/presenter.ts';
import type { Message } from '../wire/catalogue.ts';
import { KEYS, type Keys } from '../wire/keys.ts';
import type { Format } from '../wire/terms.ts';
import { buzzIn } from './buzz-in/definition.ts';
import { classic } from './classic/definition.ts';
import { passAckwords } from './pass-ackwords/definition.ts';
import { password } from './password/definition.ts';

/** The one place where the show learns of a game. Past here, a game's state is its own business. */
export const GAMES: GameDefinition[] = [password, passAckwords, classic];
export const INTERRUPTING_GAME: InterruptingGame = buzzIn;
export const DEFAULT_FORMAT: Format = 'super-password';

const RULE_SETS = new Map(
  GAMES.flatMap((game) => Object.entries(game.ruleSets).map(([format, set]) => [format, { ...set, game }])),
);

export const FORMATS: Format[] = [...RULE_SETS.keys()];

export function ruleSetOf(format: Format): RuleSet & { game: GameDefinition } {
  const ruleSet = RULE_SETS.get(format);
  if (!ruleSet) throw new Error(`There is no format "${format}".`);
  return ruleSet;
}

export const POT_NAMES: Record<string, Message> = Object.assign({}, ...GAMES.map(({ potNames }) => potNames));
export const ROUND_NAMES: Record<string, string> = Object.assign(
  {},
  ...GAMES.map(({ roundNames }) => roundNames),
);
export const OPTIONAL_PARTS = [...new Set(GAMES.flatMap(({ optionalParts }) => Object.keys(optionalParts)))];
export const CONTROLS: Controls = joinControls(...GAMES);
export const ALL_KEYS: Keys = {
  ...KEYS,
  ...Object.fromEntries(
    Object.entries(CONTROLS.keys).map(([action, { cap, codes }]) => [action, { cap, codes }]),
  ),
};
