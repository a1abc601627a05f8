import type { Game, RuleSet } from '../engine/game.ts';
import type { Presenter } from '../engine/presenter.ts';
import type { RuleValues } from '../wire/setup.ts';
import type { Format } from '../wire/terms.ts';
import { passAckwords } from './pass-ackwords/definition.ts';
import { passAckwordsPresenter } from './pass-ackwords/presenter/presenter.ts';
import { PASS_ACKWORDS } from './pass-ackwords/rules.ts';
import { password } from './password/definition.ts';
import { passwordPresenter } from './password/presenter/presenter.ts';
import {
  PASSWORD_PLUS_1979,
  PASSWORD_PLUS_1981,
  SUPER_PASSWORD,
  SUPER_PASSWORD_1984,
} from './password/rule-sets.ts';

export type Rules = RuleValues & { unit: string };

export interface Entry extends RuleSet<Rules> {
  game: Game<unknown, Rules>;
  presenter: Presenter<unknown>;
}

/** Checks that the three belong together. Past this point a game's state is its own business. */
function entry<State, R extends Rules>(
  game: Game<State, R>,
  presenter: Presenter<State>,
  ruleSet: RuleSet<R>,
): Entry {
  return { game, presenter, ...ruleSet };
}

/** The one place where the engine learns of a game. */
export const GAMES: Record<Format, Entry> = {
  'super-password': entry(password, passwordPresenter, SUPER_PASSWORD),
  'super-password-1984': entry(password, passwordPresenter, SUPER_PASSWORD_1984),
  'password-plus-1979': entry(password, passwordPresenter, PASSWORD_PLUS_1979),
  'password-plus-1981': entry(password, passwordPresenter, PASSWORD_PLUS_1981),
  'pass-ackwords': entry(passAckwords, passAckwordsPresenter, PASS_ACKWORDS),
};
