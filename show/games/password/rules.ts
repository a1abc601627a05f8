import * as z from 'zod';
import { whole } from '../../engine/settings.ts';
import { MAX_MONEY } from '../../wire/commands.ts';
import { ILLEGAL_KINDS, type IllegalKind } from '../../wire/terms.ts';

const amount = (name: string, least = 0) => whole(name, least, MAX_MONEY);
const penalty = z.enum(['turn', 'password']);
const penalties = Object.fromEntries(ILLEGAL_KINDS.map((kind) => [`penalty-${kind}`, penalty])) as Record<
  `penalty-${IllegalKind}`,
  typeof penalty
>;

const settings = z.object({
  unit: z.string().trim().max(12, 'The money unit can be 12 characters at most'),
  howToPlay: z.boolean(),
  ladder: z
    .array(amount('Each rung of the ladder'))
    .min(1, 'The ladder needs at least one amount')
    .max(8, 'The ladder has room for eight amounts'),
  goal: amount('The goal', 1),
  firstPassword: z.enum(['challenger', 'draw', 'toss-up']),
  opening: z.enum(['winner', 'winner-chooses', 'loser-chooses']),
  turns: whole('Turns per team', 1, 5),
  lastTries: whole('Tries after the fifth password', 1, 4),
  stealRace: z.boolean(),
  deadPuzzle: z.enum(['same-round', 'next-round']),
  swapAfter: whole('The round before the swap', 1, 20).nullable(),
  oppositesLegal: z.boolean(),
  ...penalties,
  cashwordAfter: whole('The round before Cashword', 1, 20).nullable(),
  cashwordClues: whole('Cashword clues', 1, 9),
  cashwordStart: amount("Cashword's opening pot"),
  cashwordGrowth: amount("Cashword's growth"),
  alphabetics: z.boolean(),
  alphabeticsClues: whole('Alphabetics clues (ten words need at least ten)', 10, 99).nullable(),
  clock: z.enum(['word', 'round']),
  seconds: whole('Seconds on the clock', 1, 600),
  perWord: amount('The money per word'),
  jackpotStart: amount("The jackpot's opening value"),
  jackpotGrowth: amount("The jackpot's growth"),
  jackpotCap: amount("The jackpot's cap").nullable(),
  alphabeticsPenalty: z.enum(['forfeit', 'amount', 'percent']),
  prizeFall: amount('The fall in the prize'),
  champions: z.boolean(),
  championGames: whole("A champion's games", 1, 99).nullable(),
});

export type PasswordRules = z.infer<typeof settings>;

export const rungFor = (ladder: number[], round: number): number =>
  ladder[Math.min(round, ladder.length) - 1] ?? 0;

/** Someone must have reached the goal once the rounds before this one have paid out too much to share. */
export function neverPlayed({ ladder, goal }: PasswordRules, round: number | null): boolean {
  const before = Array.from({ length: (round ?? 1) - 1 }, (_, index) => rungFor(ladder, index + 1));
  return before.some((rung) => rung >= goal) || before.reduce((sum, rung) => sum + rung, 0) > 2 * (goal - 1);
}

const IMPOSSIBLE: [(rules: PasswordRules) => boolean, string][] = [
  [({ ladder }) => ladder.at(-1) === 0, "The ladder's last amount cannot be 0, or a game might never end"],
  [
    (rules) => neverPlayed(rules, rules.cashwordAfter),
    'Every game would be over before the round that leads to Cashword',
  ],
  [
    (rules) => neverPlayed(rules, rules.swapAfter),
    'Every game would be over before the round that leads to the swap',
  ],
  [
    ({ stealRace, lastTries }) => stealRace && lastTries !== 4,
    'The steal race replaces the last two of four tries, so it needs four',
  ],
  [
    ({ jackpotCap, jackpotStart }) => jackpotCap !== null && jackpotCap < jackpotStart,
    "The jackpot's cap is below its opening value",
  ],
  [
    ({ alphabeticsPenalty, prizeFall }) => alphabeticsPenalty === 'percent' && prizeFall > 100,
    'The prize cannot fall by more than 100 per cent',
  ],
];

export const passwordRulesSchema = settings.superRefine((rules, context) => {
  for (const [impossible, message] of IMPOSSIBLE)
    if (impossible(rules)) context.addIssue({ code: 'custom', message });
});
