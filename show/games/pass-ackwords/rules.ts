import * as z from 'zod';
import type { RuleSet } from '../../engine/game.ts';
import { whole } from '../../engine/settings.ts';
import type { Field } from '../../wire/setup.ts';

export const passAckwordsRulesSchema = z.object({
  unit: z.literal(''),
  /** Any form of the answer counts. The judge's assistant reads this. */
  friendlyMatching: z.literal(true),
  goal: whole('Cards to win', 1, 10),
  firstCard: z.enum(['draw', 'toss-up']),
  howToPlay: z.boolean(),
});
export type PassAckwordsRules = z.infer<typeof passAckwordsRulesSchema>;

export const PASS_ACKWORDS: RuleSet<PassAckwordsRules> = {
  name: 'Pass-Ackwords',
  about: 'Give the other team the least helpful clue',
  rules: { unit: '', friendlyMatching: true, goal: 5, firstCard: 'draw', howToPlay: true },
};

const group = 'The game';
export const PASS_ACKWORDS_FIELDS: Field[] = [
  { group, key: 'goal', label: 'Cards to win', type: 'number' },
  {
    group,
    key: 'firstCard',
    label: 'The first card is opened by',
    type: 'choice',
    options: { draw: 'A random draw', 'toss-up': 'A buzzer toss-up' },
  },
  { group, key: 'howToPlay', label: 'Show the how-to-play card', type: 'switch' },
];
