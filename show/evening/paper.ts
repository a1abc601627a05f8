import * as z from 'zod';

/** The latest few orders are kept, so that undoing a shuffle makes its printed cards right again. */
const MOST_ORDERS = 3;
const MOST_TURNS = 2000;

const listSchema = z.object({
  /** The order in which shuffled items were last lined up. */
  turns: z.array(z.string()),
  /** Places, in the order that they were given their numbers, from 1. */
  numbered: z.array(z.string()),
});

/** What may have been printed, and so must not change. It is kept for each order, the latest first, and by kind. */
export const papersSchema = z.array(
  z.object({ orderName: z.string(), lists: z.record(z.string(), listSchema) }),
);

export type Papers = z.infer<typeof papersSchema>;
export type PaperList = z.infer<typeof listSchema>;

export const listOf = (papers: Papers, orderName: string, kind: string): PaperList =>
  papers.find((paper) => paper.orderName === orderName)?.lists[kind] ?? { turns: [], numbered: [] };

export const withPaperFirst = (papers: Papers, paper: Papers[number]): Papers =>
  [paper, ...papers.filter(({ orderName }) => orderName !== paper.orderName)].slice(0, MOST_ORDERS);

/** Puts the entries that `turns` knows in its order. A new one stays at its index, or follows those on paper. */
export function inKeptOrder<T extends { turn: string; numbered: boolean }>(
  entries: readonly T[],
  turns: readonly string[],
): T[] {
  const rank = new Map(turns.map((turn, index) => [turn, index]));
  const known = entries
    .filter(({ turn }) => rank.has(turn))
    .sort((a, b) => (rank.get(a.turn) ?? 0) - (rank.get(b.turn) ?? 0));
  const line = entries.map((entry) => (rank.has(entry.turn) && known.shift()) || entry);
  const lastOnPaper = line.findLastIndex(({ turn, numbered }) => numbered && rank.has(turn));
  const printed = line.splice(0, lastOnPaper + 1);
  const stays = ({ turn, numbered }: T) => numbered || rank.has(turn);
  return [...printed.filter(stays), ...printed.filter((entry) => !stays(entry)), ...line];
}

/** Notes a new order. What is no longer in it keeps its position, since an undo may bring it back. */
export function withTurns(turns: readonly string[], order: readonly string[]): string[] {
  const [present, left] = [new Set(order), [...order]];
  const all = [...turns.map((turn) => (present.has(turn) && left.shift()) || turn), ...left];
  let surplus = all.length - MOST_TURNS;
  return all.filter((turn) => present.has(turn) || surplus-- <= 0);
}
