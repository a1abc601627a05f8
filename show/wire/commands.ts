import * as z from 'zod';
import { ILLEGAL_KINDS, SEATS, TEAMS } from './terms.ts';
import { tonightSchema } from './tonight.ts';

export const MAX_MONEY = 999_999_999;
export const money = z.int().min(0).max(MAX_MONEY);
export const playerName = z.string().trim().min(1, 'a name cannot be empty').max(60);
export const someNames = z.partialRecord(z.enum(SEATS), playerName);

const unit = z.string().max(12);
/** The unit of a book's amounts, and what it holds in others. Version 1 had none. */
const unitsSchema = z.object({
  unit,
  otherPots: z.array(z.object({ unit, pots: z.record(z.string(), money.nullable()) })),
  otherTotals: z.array(z.object({ unit, total: z.number() })),
});
type Units = z.infer<typeof unitsSchema>;

/** One rule set's pots and champion, as a show file holds them: by name, since ids belong to one data folder. */
const namedBookSchema = z
  .object({
    champion: z
      .object({ seat: z.enum(SEATS), name: z.string(), wins: z.int(), total: z.number() })
      .nullable(),
    units: unitsSchema.optional(),
  })
  .catchall(money.nullable());
export type NamedBook = { champion: Champion | null; units?: Units } & Record<
  string,
  Champion | Units | number | null | undefined
>;
export type Champion = NonNullable<z.infer<typeof namedBookSchema>['champion']>;

/** What a show file can carry of past nights. `played` ranks each item by how lately it was played. */
export const booksSchema = z.object({
  books: z.record(z.string(), namedBookSchema as z.ZodType<NamedBook>),
  played: z.record(z.string(), z.int().nonnegative()).optional(),
  tonight: tonightSchema.optional(),
  seasons: z
    .array(
      z.object({
        name: z.string(),
        evenings: z.int(),
        latest: z.number(),
        tallies: z.array(z.object({ name: z.string(), played: z.int(), won: z.int() })),
      }),
    )
    .optional(),
});

/** The fields of the commands that every game shares, given the names that the games use. */
export function sharedCommands(formats: string[], pots: string[]) {
  const format = z.enum(formats).optional();
  return {
    start: { format, first: z.enum(TEAMS).optional(), players: someNames.optional() },
    next: {},
    right: {},
    wrong: {},
    close: {},
    pass: {},
    abandon: {},
    illegal: { kind: z.enum(ILLEGAL_KINDS).optional() },
    clue: { text: z.string().max(200).optional() },
    buzzed: { seat: z.enum(SEATS) },
    spare: { of: z.enum(['word', 'all']).optional() },
    retire: { format },
    correct: {
      format,
      score: z.partialRecord(z.enum(TEAMS), money).optional(),
      pots: z.partialRecord(z.enum(pots), money).optional(),
      players: someNames.optional(),
      /** The names are other people's, and no corrections of spelling. */
      replace: z.boolean().optional(),
    },
    'carry-money': { format: z.enum(formats), from: unit, to: unit },
    'forget-played': {},
    'restore-books': {
      ...booksSchema.shape,
      books: z.partialRecord(z.enum(formats), booksSchema.shape.books.valueType),
    },
  };
}

type SharedFields = ReturnType<typeof sharedCommands>;
export type SharedCommand<Type extends keyof SharedFields = keyof SharedFields> = {
  [T in Type]: { type: T } & Omit<z.infer<z.ZodObject<SharedFields[T]>>, 'type'>;
}[Type];

/** Any command, as it travels. Each service checks the fields of its own. */
export interface Command {
  type: string;
  revision?: number;
  [field: string]: unknown;
}
