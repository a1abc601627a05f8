import * as z from 'zod';
import type { RuleSet } from '../../engine/game.ts';
import { whole } from '../../engine/settings.ts';
import { MAX_MONEY } from '../../wire/commands.ts';
import type { Field } from '../../wire/setup.ts';
import { messages } from './messages.ts';

/** As many as the board has room for. */
const MOST_TURNS = 20;

const settings = z.object({
  unit: z.string().trim().max(12, 'The money unit can be 12 characters at most'),
  howToPlay: z.boolean(),
  wordValue: whole("A word's points", 1, 1000),
  fall: whole('The fall for each turn', 1, 1000),
  goal: whole('Points to win', 1, 9999),
  prize: whole('The prize', 0, MAX_MONEY),
  lightning: z.boolean(),
  lightningWords: whole('Lightning Round words', 1, 10),
  seconds: whole('Seconds on the clock', 1, 600),
  perWord: whole('The money per word', 0, MAX_MONEY),
});
export type ClassicRules = z.infer<typeof settings>;

/** A word ends when it would be worth nothing. */
export const turnsIn = ({ wordValue, fall }: ClassicRules): number => Math.ceil(wordValue / fall);

export const valueAfter = ({ wordValue, fall }: ClassicRules, turnsUsed: number): number =>
  wordValue - fall * turnsUsed;

export const classicRulesSchema = settings.refine(
  (rules) => turnsIn(rules) <= MOST_TURNS,
  `A word can last ${MOST_TURNS} turns at most. Lower its points, or raise the fall for each turn`,
);

export const CLASSIC: RuleSet<ClassicRules> = {
  name: 'Classic Password',
  title: messages.title(),
  about: 'Single words, and a Lightning Round',
  rules: {
    unit: '$',
    howToPlay: true,
    wordValue: 10,
    fall: 1,
    goal: 25,
    prize: 100,
    lightning: true,
    lightningWords: 5,
    seconds: 60,
    perWord: 50,
  },
};

const [game, lightning] = ['The game', 'The Lightning Round'];

export const CLASSIC_FIELDS: Field[] = [
  { group: game, key: 'unit', label: 'Money unit', type: 'text' },
  { group: game, key: 'wordValue', label: "A word's points", type: 'number' },
  { group: game, key: 'fall', label: 'Fall for each turn', type: 'number' },
  { group: game, key: 'goal', label: 'Points to win', type: 'number' },
  { group: game, key: 'prize', label: 'Prize for the game', type: 'number' },
  { group: game, key: 'howToPlay', label: 'Show how-to-play cards', type: 'switch' },
  { group: lightning, key: 'lightning', label: 'Play the Lightning Round', type: 'switch' },
  { group: lightning, key: 'lightningWords', label: 'Words', type: 'number' },
  { group: lightning, key: 'seconds', label: 'Seconds', type: 'number' },
  { group: lightning, key: 'perWord', label: 'Money per word', type: 'number' },
];
