import { languageNamed } from '../../../show/wire/language-names.ts';
import { filled, type Row, type Sheet } from '../sheets/sheet.ts';
import { headsWordColumns } from './header.ts';
import { joinLines } from './join-lines.ts';
import { stripMarkers } from './markers.ts';
import { readHeading } from './names.ts';
import {
  applyHeadings,
  isDecoration,
  isTableName,
  markLikelyHeadings,
  markWrittenHeadings,
} from './sections.ts';
import { splitNotes, splitPairs, splitRuns } from './split-cells.ts';
import { type Doubt, firstFilled, quoted, typeColumn } from './table.ts';

const LANGUAGE_LINE = /^(#+ ?)?(?:language|lang|idioma|langue|sprache) ?[:=] ?(.{2,40})$/i;
const TOP_ROWS = 20;

/** A sheet whose rows are divided into the columns that a layout refers to. */
export interface PreparedSheet extends Sheet {
  /** The rows that are no comment or heading. */
  body: Row[];
  /** As a line at its top names it. */
  language?: string;
  /** What its lines were divided in two at. */
  pair?: { sign: string; known: boolean };
  doubts: Doubt[];
}

/** Does all that does not depend on the layout, so that the user chooses among the same columns as the guess. */
export function prepare(sheet: Sheet): PreparedSheet {
  const prepared: PreparedSheet = { ...sheet, body: [], doubts: [] };
  const { rows } = sheet;
  const kept = () => rows.filter((row) => !row.leftOut);
  for (const row of rows) if (isDecoration(row)) row.leftOut = true;
  const top = rows.slice(0, TOP_ROWS);
  if (top[0] && rows.length > 1 && isTableName(top[0])) top[0].leftOut = true;
  const languageLine = top.find((row) => readLanguageLine(row, prepared));

  const header = top.find(headsWordColumns);
  const typed =
    typeColumn(kept()) !== undefined || header?.cells.some((cell) => readHeading(cell).role === 'type');
  if (header && !typed)
    stripMarkers(
      kept().filter(({ number }) => number > header.number),
      0.8,
    );
  if (header || typed) return { ...prepared, body: kept() };

  markWrittenHeadings(rows.filter((row) => row !== languageLine));
  joinLines(kept());
  const lines = kept();
  stripMarkers(lines, 0.4);
  // Under "Answer", a colon is part of the answer.
  const heading = readHeading(lines[0] ? filled(lines[0]).join() : '');
  const areAnswers = heading.role === 'answer' && heading.rank < 3;
  prepared.pair = splitPairs(prepared, lines, areAnswers);
  if (!prepared.pair) splitRuns(prepared, lines);
  if (!areAnswers) splitNotes(lines);
  for (const row of lines) dropClosingColon(row);

  const [first, ...others] = markLikelyHeadings(lines);
  if (first) {
    const names = quoted([first, ...others].map((row) => row.heading ?? ''));
    const text = others.length ? `${names} are taken for headings` : `${names} is taken for a heading`;
    prepared.doubts.push({ row: first, column: firstFilled(first), text: `${text} and left out.` });
  }
  applyHeadings(rows);
  return { ...prepared, body: kept() };
}

function readLanguageLine(row: Row, sheet: PreparedSheet): boolean {
  const [, hash, name] = LANGUAGE_LINE.exec(filled(row).join(' ')) ?? [];
  const language = name && languageNamed(name);
  if (!name || !(language || hash)) return false;
  row.leftOut = true;
  if (language) sheet.language = language;
  else sheet.doubts.push({ row, column: firstFilled(row), text: unknownLanguage(name) });
  return true;
}

export const unknownLanguage = (name: string): string =>
  `${quoted([name])} is not a language that is known. Use its English name, or a tag such as "es".`;

/** As in "Tent:" with the words in the next cell. */
function dropClosingColon(row: Row): void {
  const at = firstFilled(row);
  const cell = row.cells[at];
  if (cell && cell.length > 1 && cell.endsWith(':')) row.cells[at] = cell.slice(0, -1).trim();
}
