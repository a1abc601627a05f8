import type { SheetLayout } from '../../../show/wire/sheet-layout.ts';
import type { Row, Sheet } from '../sheets/sheet.ts';
import { chosenTable, layoutOf } from './chosen-layout.ts';
import { findTables } from './find-tables.ts';
import { ROW_NAMES } from './names.ts';
import { type PreparedSheet, prepare } from './prepare.ts';
import { type Doubt, firstFilled, type Guess, quoted, type WordTable } from './table.ts';

/** How one sheet is to be read. */
export interface SheetPlan {
  sheet: PreparedSheet;
  layout: SheetLayout;
  tables: WordTable[];
  doubts: Doubt[];
  /** Why none of it can be read. */
  error?: Doubt;
}

const ADVICE = 'Put one word or one item on each row, or say what each column is in the import preview.';

/** A plan for each sheet that has something in it. `layouts` go by the same order, and overrule the guess. */
export async function planSheets(
  sheets: Sheet[],
  layouts: readonly (SheetLayout | null)[],
  language?: string,
): Promise<SheetPlan[]> {
  const found: { sheet: PreparedSheet; way: Guess | SheetLayout }[] = [];
  for (const sheet of sheets.filter((each) => each.rows.length && !isNumbersSummary(each)).map(prepare))
    found.push({ sheet, way: layouts[found.length] ?? (await findTables(sheet, language)) });

  // Beside a sheet that surely holds words, one that may be notes is left out. That goes by the guess alone.
  let anySure = found.some(({ way }) => 'tables' in way && isSure(way));
  for (const { sheet, way } of found)
    if (!anySure && !('tables' in way) && found.length > 1)
      anySure = isSure(await findTables(sheet, language));
  let mustExplain = !found.some(({ way }) => ('tables' in way ? way.tables.length : way.holds !== 'nothing'));

  return found.map(({ sheet, way }) => {
    if (!('tables' in way)) return chosenPlan(sheet, way);
    const tables = anySure && way.mayBeNotes ? [] : way.tables;
    const plan = { sheet, layout: layoutOf(sheet, tables[0]), tables, doubts: [] };
    if (tables.length) return { ...plan, doubts: [...sheet.doubts, ...way.doubts] };
    if (!sheet.body.length) return plan;
    if (!mustExplain) {
      const text = `this sheet has no header, and its rows are not shaped like ${ROW_NAMES}, so it is left out.`;
      return { ...plan, doubts: [atTop(sheet, text)] };
    }
    mustExplain = false;
    const sign = sheet.pair?.known === false ? `: ${quoted([sheet.pair.sign])} is not a usual separator` : '';
    return { ...plan, error: atTop(sheet, `the layout is not known${sign}. ${ADVICE}`) };
  });
}

const isSure = ({ tables, mayBeNotes }: Guess) => tables.length > 0 && !mayBeNotes;

function chosenPlan(sheet: PreparedSheet, layout: SheetLayout): SheetPlan {
  const plan = { sheet, layout, tables: [], doubts: [] };
  if (layout.holds === 'nothing') return plan;
  const table = chosenTable(sheet, layout);
  if (typeof table === 'string') return { ...plan, error: atTop(sheet, `in the layout you chose, ${table}`) };
  return { ...plan, tables: [table], doubts: sheet.doubts };
}

function atTop({ body, rows }: PreparedSheet, text: string): Doubt {
  const row = (body[0] ?? rows[0]) as Row;
  return { row, column: firstFilled(row), text };
}

/** The sheet that Numbers adds to an export. In any language, it opens with a sentence that says so. */
function isNumbersSummary({ name, rows, separator }: Sheet): boolean {
  if (separator) return false;
  const opening = rows[0]?.cells.find(Boolean) ?? '';
  return (
    /^(export summary|résumé de l.exportation)$/i.test(name) ||
    (/\bNumbers\b/.test(opening) && /do[ck]ument/i.test(opening) && /e[xs]port/i.test(opening))
  );
}
