import { isListed } from '../../../show/rounds/judge/vocabulary.ts';
import { baseOf, isEnglish } from '../../../show/wire/letters.ts';
import { columnLetter } from '../../../show/wire/sheet-layout.ts';
import { loadLexicon } from '../../lexicon/load.ts';
import { filled, type Row } from '../sheets/sheet.ts';
import { areRagged, type Column, columnsOf } from './columns.ts';
import { hasRemarks } from './headerless.ts';
import { answerRank, type ListTop, listTop, mayHeadAnswers } from './list-header.ts';
import { headsRemarks, headsTerms, isCategory, isPlural, languageHeading } from './list-names.ts';
import { kindHeading, readHeading, singleKindMentioned } from './names.ts';
import type { PreparedSheet } from './prepare.ts';
import { isItemWidth, WORD_COUNTS } from './shapes.ts';
import {
  type Columns,
  type Doubt,
  firstFilled,
  type Guess,
  lastFilled,
  quoted,
  repeatsHeader,
  SAMPLE_ROWS,
  share,
  type WordTable,
  wordsIn,
} from './table.ts';
import { listLength } from './word-list.ts';

/** What the guess goes by. */
interface Evidence extends ListTop {
  sheet: PreparedSheet;
  /** The first rows under the header. */
  sample: Row[];
  columns: Column[];
  language: string | undefined;
  doubt(column: number, text: string): void;
}

/**
 * Reads the sheet as a list: of single words, of terms with definitions, or of answers with their words in one cell.
 * Undefined if each of an item's words has a column.
 */
export async function guessList(sheet: PreparedSheet, language?: string): Promise<Guess | undefined> {
  const top = listTop(sheet.body.slice(0, SAMPLE_ROWS));
  const { titles, header } = top;
  const rows = sheet.body
    .slice(titles.length + (header ? 1 : 0))
    .filter((row) => !repeatsHeader(row, header));
  const sample = rows.slice(0, SAMPLE_ROWS);
  const [first] = sample;
  if (!first) return { tables: header ? [{ header, rows, columns: { words: [] } }] : [], doubts: [] };

  const doubts: Doubt[] = [];
  const doubt = (column: number, text: string) => doubts.push({ row: first, column, text });
  const evidence: Evidence = { ...top, sheet, sample, columns: columnsOf(sample), language, doubt };
  if (haveItemShape(evidence)) return undefined;
  const columns = withListedWords(evidence) ?? (await singleWords(evidence));
  if (!columns) return { tables: [], doubts: [] };

  const names = [header?.cells[columns.answer ?? -1], ...titles.map((row) => filled(row).join(' '))];
  const kind =
    columns.singles &&
    (kindHeading(names[0]) ?? [sheet.name, ...names.slice(1)].map(singleKindMentioned).find(Boolean));
  const table: WordTable = { header, above: titles.at(-1), rows, columns, kind };
  const plain =
    share(
      sample,
      (row) => /^\S+$/.test(row.cells[lastFilled(row)] ?? '') && lastFilled(row) === columns.answer,
    ) >= 0.7;
  return {
    tables: [table],
    doubts: [...topDoubts(top), ...doubts],
    mayBeNotes: Boolean(columns.singles) && !kind && !plain && top.as !== 'named' && top.as !== 'categories',
  };
}

function topDoubts({ titles, header, as }: ListTop): Doubt[] {
  const about = (row: Row, text: string) => ({ row, column: firstFilled(row), text });
  if (!header) return titles.map((row) => about(row, 'this row is taken for a title and left out.'));
  if (as === 'named') return [];
  return [about(header, `this row (${quoted(filled(header))}) is taken for the header and left out.`)];
}

/** Whether the rows are as wide as items, or so nearly that a word is more likely missing or surplus. */
function haveItemShape({ sheet, header, as, sample, columns }: Evidence): boolean {
  const text = columns.filter(({ content }) => content !== 'numbers');
  if (as === 'categories' || columns.length < 4) return false;
  const lists = text.filter(({ content, cells }) => content === 'lists' && cells.length > sample.length / 2);
  if (lists.some(({ cells }) => cells.some((cell) => listLength(cell) > 3))) return false;
  // "Words" alone, over several columns, heads a list.
  if (header && as === 'named' && filled(header).length === 1 && headsTerms(filled(header).join()))
    return false;
  if (header && as === 'named' && filled(header).length > 1) {
    // "Clues" may be merged across the words' columns.
    const spans = (cell: string, at: number) =>
      readHeading(cell).role === 'words' && !header.cells[at + 1] && at > 0;
    return header.cells.some(spans);
  }
  const from = text[0]?.at ?? 0;
  const widths = sample.map((row) => lastFilled(row) + 1 - from);
  const fits = (row: Row, index: number) =>
    isItemWidth(widths[index] ?? 0) || isItemWidth(filled(row).length);
  const wrapped =
    sheet.spaced && sample.length > 1 && sample.slice(0, -1).every((row) => row.cells.at(-1) === '');
  if (wrapped || areRagged(sample, columns)) return false;
  if (share(sample, fits) >= 0.5) return true;
  // Single words may stand among items.
  if (sample.some(fits) && sample.every((row, index) => fits(row, index) || filled(row).length === 1))
    return true;
  if (text.slice(0, 2).some(({ content }) => content === 'sentences') && (text[1]?.meanWords ?? 0) >= 2)
    return false;
  if (hasRemarks(sample, from)) return true;
  if (sheet.spaced && (sample.length === 1 || sample.some((row) => row.cells.at(-1) === ''))) return false;
  const near = (width: number) => [width - 1, width, width + 1].some(isItemWidth);
  const alike = new Set(widths).size === 1;
  return (
    (alike || !sheet.spaced) &&
    share(widths, near) >= 0.8 &&
    text.slice(0, 4).every(({ content }) => content !== 'sentences')
  );
}

const headingOf = ({ header }: ListTop, { at }: Column) => header?.cells[at] ?? '';

/** The columns that a header gives a use to, or that hold what only such a column would. */
function optionalColumns(evidence: Evidence, taken: number[]): Columns {
  const { header, as } = evidence;
  const cells = as === 'categories' ? [] : (header?.cells ?? []);
  const all = (role: string) =>
    cells.flatMap((cell, at) => (!taken.includes(at) && readHeading(cell).role === role ? [at] : []));
  const holding = (content: Column['content']) =>
    evidence.columns.find(
      (each) => each.content === content && !taken.includes(each.at) && !headingOf(evidence, each),
    )?.at;
  const themed = evidence.columns.length === 2 ? holding('labels') : undefined;
  return {
    words: [],
    also: all('also'),
    spares: all('spares'),
    theme: all('theme')[0] ?? themed,
    difficulty: all('difficulty')[0] ?? holding('levels'),
    language: all('language')[0],
  };
}

/** The column that the header names as the answers'. Of several languages, that is the one asked for. */
function headedAnswers({ header, as, language }: Evidence, except = -1): number | undefined {
  if (!header || as === 'categories') return undefined;
  const headed = header.cells.flatMap((cell, at) =>
    at !== except && mayHeadAnswers(cell) ? [{ cell, at }] : [],
  );
  const asked = language && headed.find(({ cell }) => languageHeading(cell) === baseOf(language));
  return (asked || headed.sort((a, b) => answerRank(a.cell) - answerRank(b.cell))[0])?.at;
}

function withListedWords(evidence: Evidence): Columns | undefined {
  const { columns, sample, doubt } = evidence;
  const list = columns.find((column) => {
    const heading = headingOf(evidence, column);
    const { role } = readHeading(heading);
    if (role === 'words') return share(column.cells, (cell) => listLength(cell) > 2) >= 0.5;
    const usual = column.cells.length >= sample.length / 3;
    return column.content === 'lists' && usual && role === 'unknown' && !headsRemarks(heading);
  });
  if (!list) return undefined;
  const free = columns.filter(
    (column) => column !== list && readHeading(headingOf(evidence, column)).role === 'unknown',
  );
  const texts = free.filter(({ content }) => content === 'terms' || content === 'sentences');
  const headed = headedAnswers(evidence, list.at);
  const answer = headed ?? (texts[0] ?? free.at(-1))?.at;
  const fitting = share(list.cells, (cell) => WORD_COUNTS.includes(listLength(cell)));
  if (answer === undefined && !evidence.header && fitting < 0.5) return undefined;

  const heads = sample.map((row) => row.cells[answer ?? -1] ?? '');
  const categories = share(heads, isCategory) >= 0.5 || (heads.length > 1 && heads.every(isPlural));
  const byTheme = answer === undefined ? columns.find((each) => each !== list)?.at : answer;
  if (fitting < 1 && (answer === undefined ? fitting < 0.5 : categories && headed === undefined)) {
    doubt(list.at, 'each row is read as a theme and a list of single words.');
    return { words: [], singles: [], wordList: list.at, theme: byTheme };
  }
  if (headed === undefined && answer !== undefined) {
    if (texts.length > 1) doubt(answer, 'no column is headed "answer", so this one is taken for it.');
    else if (categories)
      doubt(answer, 'each row is read as an answer and its words, not as a theme and a list.');
    else if (!list.cells.some((cell) => /[^\p{L} ]/u.test(cell)))
      doubt(list.at, 'this column is read as a list of words with spaces between them.');
  }
  return { ...optionalColumns(evidence, [list.at, answer ?? -1]), answer, wordList: list.at };
}

async function singleWords(evidence: Evidence): Promise<Columns | undefined> {
  const { sheet, header, as, columns, doubt } = evidence;
  if (sheet.pair?.known === false) return undefined;
  const singles = await wordColumns(evidence);
  const [answer] = singles;
  if (answer === undefined) return undefined;
  const found = { ...optionalColumns(evidence, singles), answer, singles };

  const used = Object.values(found).flat();
  const explained = (column: Column) =>
    as === 'named' &&
    headingOf(evidence, column) &&
    !languageHeading(headingOf(evidence, column)) &&
    readHeading(headingOf(evidence, column)).role !== 'words';
  const unused = columns.filter(
    (column) => !used.includes(column.at) && column.content !== 'numbers' && !explained(column),
  );
  // Under a header, a row with too many cells has an error of its own.
  const [spare] = unused.filter(
    ({ at }) =>
      !(
        sheet.separator &&
        !sheet.pair &&
        header &&
        singles.includes(header.cells.length - 1) &&
        at >= header.cells.length
      ),
  );
  if (spare) {
    const text = `the words are taken from column ${singles.map(columnLetter).join(', ')}. This column (${quoted(spare.cells.slice(0, 1))}…) is taken for definitions or notes, and left out.`;
    doubt(spare.at, text);
  } else if (singles.length > 1 && as !== 'named' && as !== 'categories')
    doubt(answer, 'every cell is read as a single word of its own.');
  return found;
}

async function wordColumns(evidence: Evidence): Promise<number[]> {
  const { sheet, header, as, sample, columns, language } = evidence;
  const text = columns.filter(({ content }) => content !== 'numbers');
  if (as === 'categories') return text.map(({ at }) => at);
  const headed = headedAnswers(evidence);
  if (header && headed !== undefined) {
    const spans =
      filled(header).length === 1 && text.filter(({ cells }) => cells.length > sample.length / 2).length > 1;
    const same = (cell: string, at: number) => (cell === header.cells[headed] ? [at] : []);
    if (!spans && (filled(header).length > 1 || columns.length < 2 || text.some(({ at }) => at === headed)))
      return header.cells.flatMap(same);
  }
  const [only] = columns.length === 1 ? columns : text.length === 1 ? text : [];
  if (only) {
    const listed = header || sample.some(({ marked }) => marked) || singleKindMentioned(sheet.name);
    return listed || (only.meanWords <= 3.5 && only.content !== 'lists') ? [only.at] : [];
  }

  const unheaded = text.filter((column) => !headsRemarks(headingOf(evidence, column)));
  const terms = unheaded.filter(
    ({ content, cells }) => content === 'terms' && share(cells, mayHeadAnswers) < 0.5,
  );
  const isMain = ({ cells }: Column) => cells.length >= sample.length / 2;
  const [first, second] = terms;
  if (!first || (!isMain(first) && text.some(isMain))) {
    // Phrases may have definitions too.
    const [phrases, meanings] = text;
    const defined =
      phrases?.content === 'sentences' &&
      phrases.meanWords <= 4.5 &&
      (meanings?.meanWords ?? 0) > phrases.meanWords;
    return defined && (sheet.pair || !sheet.spaced) ? [phrases.at] : [];
  }
  const isRun = sample.length < 3 && text.length > 3;
  const defined =
    !isRun && text.some((column) => ['sentences', 'lists'].includes(column.content) && isMain(column));
  if (sheet.pair || defined || !second) return [first.at];

  const full = terms.filter(({ cells }) => cells.length >= 0.9 * sample.length);
  if (sample.length > 1 && full[0] === first && full[1] === second && full.length === 2) {
    const isPhrase = (cell: string) => wordsIn(cell) > 1;
    if (share(second.cells, isPhrase) >= 0.6 && share(first.cells, isPhrase) < 0.5) return [first.at];
    const [one = 0, other = 0] = await Promise.all([first, second].map(shareInEnglish));
    if (Math.abs(one - other) >= (Math.max(one, other) === 1 ? 0.35 : 0.5))
      return [(language && isEnglish(language) === other > one ? second : first).at];
  }
  // A column of words starts at the top. A few cells further down are notes, or the rest of a line.
  const startsAtTop = ({ at }: Column) => sample[0]?.cells[at] || sample[1]?.cells[at];
  return (isRun ? text : terms)
    .filter(
      (column) =>
        column === first || startsAtTop(column) || isMain(column) || (sheet.spaced && column.meanWords < 2),
    )
    .map(({ at }) => at);
}

/** Two columns of which only one is English are words and their translations. */
async function shareInEnglish({ cells }: Column): Promise<number> {
  const lexicon = await loadLexicon();
  return share(cells, (cell) => isListed(cell.slice(-40).toLowerCase().split(' ').at(-1) ?? '', lexicon));
}
