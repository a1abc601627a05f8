import type { MaterialKind } from '../../../show/games/game-material.ts';
import { MATERIAL, otherSingleKind } from '../../../show/games/material.ts';
import type { FileProblem } from '../../../show/wire/library.ts';
import type { Item } from '../../../show/wire/material.ts';
import type { Row } from '../sheets/sheet.ts';
import { type ItemField, MAX_TEXT, overLimit, overlongField, tidyItem } from '../tidy.ts';
import { CARDINALS, difficultyNamed, kindHeading, kindNamed, TYPE_NAMES, withArticle } from './names.ts';
import type { Cause } from './row-errors.ts';
import { kindByShape, widthOf } from './shapes.ts';
import { firstFilled, type WordTable } from './table.ts';
import { wordsListed } from './word-list.ts';

export type RowReport = (level: FileProblem['level'], column: number, text: string, cause?: Cause) => void;

export interface RowItem {
  item: Item;
  columnOf(field: ItemField): number;
}

interface Field {
  column: number | undefined;
  text: string;
}

const texts = (fields: Field[]) => fields.map(({ text }) => text);
const spelled = (count: number) => CARDINALS[count - 1] ?? (count || 'no');

/** Reports all that is wrong with the row. Null if it holds no item; one that drew an error is not to be used. */
export function readRow(
  row: Row,
  table: WordTable,
  language: string | undefined,
  report: RowReport,
): RowItem | null {
  const { columns } = table;
  const field = (column: number | undefined): Field => ({ column, text: row.cells[column ?? -1] ?? '' });
  const type = field(columns.type);
  let answer = field(columns.answer);
  const wordList = field(columns.wordList);
  let words = columns.wordList === undefined ? Array.from(columns.words, field) : listed(wordList);
  if (![type, answer, ...words].some(({ text }) => text)) return null;

  const spare = firstFilled(row);
  // Some sheets use "type" to say whether the answer is a person, place or thing.
  const named = type.text && !/^(person|place|thing)$/i.test(type.text);
  let stated = named ? kindNamed(type.text) : table.kind;
  if (named && !stated) {
    const text = `"${type.text.slice(0, 40)}" is not a type. Use ${TYPE_NAMES}.`;
    const cause = `has a type that is not known, such as ${text.replace(' is not a type', '')} If the column holds something else, change its heading.`;
    report('error', type.column ?? spare, text, { sort: 'type', text: cause });
    return null;
  }
  // A line may start with its kind, where others start with their answer.
  const label = !stated && wordList.text ? kindHeading(answer.text) : undefined;
  if (label && words.length === widthOf(MATERIAL[label])) {
    stated = label;
    answer = (MATERIAL[label].hasAnswer && words.shift()) || field(undefined);
  }
  if (!words.some(({ text }) => text)) stated ??= row.section?.kind;
  const kind = stated ?? kindByShape(answer.text, texts(words));
  const about = MATERIAL[kind];
  if (!stated && about.wordCount === 0 && columns.wordList !== undefined)
    report('warning', spare, 'this row lists no words, so it is read as a single word.');
  if (!about.hasAnswer && answer.text) {
    const startsEarly =
      !words[about.wordCount - 1]?.text && (!table.header || about.recognises?.(texts([answer, ...words])));
    if (startsEarly) words = [answer, ...words];
    else
      report(
        'warning',
        answer.column ?? spare,
        `${withArticle(about.names[0])} has no answer, so this is left out.`,
      );
  }
  if (about.wordCount === 0 && !answer.text && words[0]?.text) [answer, words] = [words[0], words.slice(1)];

  if (about.hasAnswer && !answer.text) {
    const why = answer.column === undefined ? ': no column is headed "answer".' : '.';
    const cause = { sort: 'answer', text: `lacks its answer${why}` };
    report('error', answer.column ?? spare, `the answer is missing${why}`, cause);
  }
  checkWords(about, words, table, spare, report);

  const [also, spares] = [columns.also, columns.spares].map((list = []) => list.map(field)) as [
    Field[],
    Field[],
  ];
  const [theme, level] = [field(columns.theme), field(columns.difficulty)];
  const used = [answer, ...(wordList.text ? [wordList] : words), ...also, ...spares, theme];
  for (const { column = spare, text } of used) {
    const trouble = text ? row.troubles?.[column] : undefined;
    if (trouble) report(trouble.level, column, trouble.text);
    if (text.length > MAX_TEXT) report('error', column, `this cell holds over ${MAX_TEXT} characters.`);
  }
  const difficulty = level.text ? difficultyNamed(level.text) : undefined;
  if (level.text && !difficulty)
    report('warning', level.column ?? spare, 'this is not easy, medium or hard, so it is left out.');

  if (used.some(({ text }) => text.length > MAX_TEXT)) return null;

  const item = tidyItem({
    kind,
    alsoKind: stated ? undefined : otherSingleKind(kind),
    language,
    answer: answer.text,
    words: texts(words).slice(0, about.wordCount),
    also: texts(also),
    spares: texts(spares),
    theme: theme.text || table.given?.theme || (row.section?.isTheme ? row.section.heading : ''),
    difficulty: difficulty ?? table.given?.difficulty,
  });
  const others = { answer, also: also[0], spares: spares[0], theme };
  const columnOf = (name: ItemField) =>
    (typeof name === 'number' ? words[name] : others[name])?.column ?? spare;
  const overlong = overlongField(item);
  if (overlong !== null) report('error', columnOf(overlong), `this ${overLimit(overlong)}`);
  return { item, columnOf };
}

const listed = ({ column, text }: Field): Field[] =>
  wordsListed(text).map((word) => ({ column, text: word }));

function checkWords(
  kind: MaterialKind,
  words: Field[],
  table: WordTable,
  spare: number,
  report: RowReport,
): void {
  const { wordCount: needed, wordName: name, names } = kind;
  const count = words.filter(({ text }) => text).length;
  const extra = words.find(({ text }, index) => text && index >= needed);
  if (count === needed && !extra) return;

  const { wordList } = table.columns;
  const guessed = !table.header && !table.chosen && wordList === undefined;
  const has = `has ${spelled(count)} ${name}${count === 1 ? '' : 's'}, where ${withArticle(names[0])} has ${needed ? spelled(needed) : 'only its answer'}.`;
  const advice = guessed
    ? ' If the columns hold something else, add a header row or say so in the import preview.'
    : '';
  const cause = count === needed ? undefined : { sort: 'count', text: has + advice };
  if (wordList !== undefined && cause) {
    report('error', wordList, `this row ${has}`, cause);
    return;
  }
  const rule = `Each ${names[0]} has ${needed ? `${needed} ${name}s` : 'only its answer'}.`;
  for (let index = 0; index < needed; index++) {
    const word = words[index];
    if (word?.text) continue;
    const unheaded = word?.column === undefined && words.length ? ', and there is no column for it' : '';
    const column = word?.column ?? words.at(-1)?.column ?? spare;
    report('error', column, `${name} ${index + 1} is missing${unheaded}. ${rule}`, cause);
  }
  if (!extra) return;
  const remedy = guessed ? ' If this column holds something else, add a header row.' : '';
  report(
    'error',
    extra.column ?? spare,
    `"${extra.text.slice(0, 40)}" is one word too many. ${rule}${remedy}`,
    cause,
  );
}
