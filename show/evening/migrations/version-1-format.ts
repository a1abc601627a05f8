import * as z from 'zod';
import { booksSchema } from '../../wire/commands.ts';
import { itemSchema } from '../../wire/material.ts';
import { SEATS, TEAMS } from '../../wire/terms.ts';

const players = z.record(z.enum(SEATS), z.string());
const byTeam = z.record(z.enum(TEAMS), z.number());

const recordSchema = z.object({
  id: z.int(),
  startedAt: z.number(),
  format: z.string(),
  gameName: z.string(),
  unit: z.string(),
  scoring: z.enum(['money', 'cards']),
  players,
  outcome: z.enum(['playing', 'finished', 'abandoned']),
  score: byTeam,
  winnings: byTeam,
  winner: z.enum(TEAMS).nullable(),
  reign: z.object({ wins: z.int(), total: z.number(), retires: z.boolean() }).nullable(),
  pots: z.array(
    z.object({
      pot: z.string(),
      outcome: z.enum(['won', 'missed', 'corrected']),
      before: z.number(),
      after: z.number(),
      seat: z.enum(SEATS).nullable(),
      paid: z.number(),
    }),
  ),
});
export type OldRecord = z.infer<typeof recordSchema>;

/** The file that holds what came before, and the result of its game. */
const headerSchema = z.object({
  journal: z.literal('watchword'),
  version: z.literal(1),
  previous: z.int().nullable(),
  record: recordSchema.nullable(),
});

const ledgerSchema = booksSchema
  .pick({ books: true, played: true })
  .required()
  .extend({
    draws: z.number(),
    corrected: z
      .array(
        z.object({ format: z.string(), pot: z.string(), before: z.number().nullable(), after: z.number() }),
      )
      .default([]),
  });
export type OldLedger = z.infer<typeof ledgerSchema>;

const stepSchema = z.object({
  at: z.number(),
  wall: z.number(),
  command: z.looseObject({ type: z.string() }),
  opening: z.object({ rules: z.record(z.string(), z.json()), players, drawn: z.enum(TEAMS) }).optional(),
  dealt: z.array(itemSchema).optional(),
  spareWord: z.string().optional(),
});
export type OldStep = z.infer<typeof stepSchema>;

const entrySchema = z.discriminatedUnion('t', [
  z.object({ t: z.literal('ledger'), ledger: ledgerSchema, revision: z.int() }),
  z.object({ t: z.literal('step'), revision: z.int(), step: stepSchema }),
  z.object({ t: z.literal(['undo', 'redo']), revision: z.int(), at: z.number(), wall: z.number() }),
  /** Brought over from another file, when undo or redo crossed the start of a game. */
  z.object({ t: z.literal('carried'), future: z.array(stepSchema), seen: z.array(z.string()) }),
  z.object({ t: z.literal('revision'), revision: z.int() }),
  z.object({ t: z.literal('beat'), at: z.number() }),
  z.object({ t: z.literal('note'), wall: z.number(), text: z.string() }),
]);
export type OldEntry = z.infer<typeof entrySchema>;

export interface OldFile {
  id: number;
  header: z.infer<typeof headerSchema> | null;
  ledger: OldLedger | undefined;
  entries: OldEntry[];
  /** When its game began. Copies of one game share this. */
  startedAt: number | undefined;
  /** Every line could be read. */
  whole: boolean;
}

function parseLine<T>(schema: z.ZodType<T>, line: string): T | null {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return null;
  }
}

function readOldFile(id: number, text: string): OldFile {
  const [first = '', ...lines] = text.split('\n');
  const torn = lines.pop() !== '';
  const header = parseLine(headerSchema, first);
  const entries = lines.map((line) => parseLine(entrySchema, line)).filter((entry) => entry !== null);
  const ledger = entries.find((entry) => entry.t === 'ledger')?.ledger;
  const startedAt = entries
    .flatMap((entry) => (entry.t === 'step' && entry.step.opening ? entry.step.wall : []))
    .at(-1);
  const whole = Boolean(header && ledger) && !torn && entries.length === lines.length;
  return { id, header, ledger, entries, startedAt, whole };
}

/**
 * The files that stand, oldest first. Undo across a game's start copied that game to a new file, so the others
 * are stale copies. A link is followed only downwards, and one that is in doubt marks its file as not whole.
 */
export function standingFiles(texts: Map<number, string>): OldFile[] {
  const ids = [...texts.keys()].sort((a, b) => a - b);
  const read = (id: number) => readOldFile(id, texts.get(id) ?? '');
  const chain: OldFile[] = [];
  for (let id = ids.at(-1); id !== undefined; ) {
    const file = read(id);
    chain.unshift(file);
    const { previous, record } = file.header ?? {};
    if (previous === null && record === null) break;
    const links = [record?.id, previous].filter(
      (link) => typeof link === 'number' && link < file.id,
    ) as number[];
    if (links.length < 2 || links[0] !== links[1]) file.whole = false;
    id =
      links.find((link) => texts.has(link) && read(link).startedAt === record?.startedAt) ??
      links[0] ??
      ids.findLast(
        (other) => other < file.id && (read(other).startedAt ?? 0) < (file.startedAt ?? Number.MAX_VALUE),
      );
  }
  return chain;
}
