import type { Row } from '../sheets/sheet.ts';

/** What is wrong with a row, in a way that other rows may share. */
export interface Cause {
  /** Rows with the same `sort` of fault are counted together. */
  sort: string;
  /** Ends a sentence that starts "each row". */
  text: string;
}

export interface RowError {
  row: Row;
  column: number;
  text: string;
  cause?: Cause;
}

/** With fewer bad rows than this, each is worth naming unless all have the very same fault. */
const FEW = 5;
const MANY = 20;

/**
 * The errors of a table with this many items, each bad row's in a list of its own.
 * A fault that runs throughout is the layout's, and gives one error in place of the rows'.
 */
export function summarise(badRows: RowError[][], total: number): { errors: RowError[]; throughout: boolean } {
  const sortOf = (errors: RowError[]) => errors[0]?.cause?.sort ?? errors[0]?.text ?? '';
  const bySort = new Map<string, RowError[]>();
  for (const errors of badRows) {
    const firsts = bySort.get(sortOf(errors)) ?? [];
    bySort.set(sortOf(errors), firsts);
    firsts.push(errors[0] as RowError);
  }
  const [sort, firsts = []] = [...bySort].sort(([, a], [, b]) => b.length - a.length)[0] ?? [];
  const [first] = firsts;
  const alike = firsts.every(({ cause }) => cause?.text === first?.cause?.text);
  const count = firsts.length;
  const throughout =
    (count > 1 && count === total && alike) ||
    (count >= FEW && count >= 0.8 * total) ||
    (count >= MANY && count > total / 2);
  if (!first || !throughout) return { errors: badRows.flat(), throughout: false };

  const [some, all] = [count, total].map((number) => number.toLocaleString('en'));
  const extent = count === total ? `All ${all} rows` : `${some} of the ${all} rows`;
  const text =
    first.cause && alike && count === total
      ? `each row ${first.cause.text}`
      : `${first.cause ? `this row ${first.cause.text}` : first.text} ${extent} have a fault of this sort.`;
  const others = count === badRows.length ? [] : badRows.filter((errors) => sortOf(errors) !== sort).flat();
  return {
    errors: [{ ...first, text }, ...(others.length < MANY ? others : others.slice(0, MANY))],
    throughout,
  };
}
