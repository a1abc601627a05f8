import type { MaterialKind } from '../../../show/games/game-material.ts';
import { MATERIAL } from '../../../show/games/material.ts';
import type { FileProblem } from '../../../show/wire/library.ts';
import type { Item } from '../../../show/wire/material.ts';
import type { Row } from '../sheets/sheet.ts';
import { type ItemField, MAX_TEXT, overLimit, overlongField, tidyItem } from '../tidy.ts';
import { difficultyNamed, kindNamed, TYPE_NAMES } from './names.ts';
import { kindByShape } from './shapes.ts';
import { firstFilled, type WordTable } from './table.ts';

export type RowReport = (level: FileProblem['level'], column: number, text: string) => void;

export interface RowItem {
  item: Item;
  columnOf(field: ItemField): number;
}

interface Field {
  column: number | undefined;
  text: string;
}

const texts = (fields: Field[]) => fields.map(({ text }) => text);
const withArticle = (name: string) => `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}`;

/** Reports all that is wrong with the row. Null if it holds no item; one that drew an error is not to be used. */
export function readRow(row: Row, table: WordTable, report: RowReport): RowItem | null {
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
  const kind = named ? kindNamed(type.text) : (table.kind ?? kindByShape(answer.text, texts(words)));
  if (!kind) {
    report('error', type.column ?? spare, `"${type.text.slice(0, 40)}" is not a type. Use ${TYPE_NAMES}.`);
    return null;
  }
  const about = MATERIAL[kind];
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
    report(
      'error',
      answer.column ?? spare,
      answer.column === undefined
        ? 'the answer is missing: no column is headed "answer".'
        : 'the answer is missing.',
    );
  }
  checkWords(
    about,
    words,
    spare,
    report,
    table.header ? '' : ' If this column holds something else, add a header row.',
  );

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
    answer: answer.text,
    words: texts(words).slice(0, about.wordCount),
    also: texts(also),
    spares: texts(spares),
    theme: theme.text,
    difficulty,
  });
  const others = { answer, also: also[0], spares: spares[0], theme };
  const columnOf = (name: ItemField) =>
    (typeof name === 'number' ? words[name] : others[name])?.column ?? spare;
  const overlong = overlongField(item);
  if (overlong !== null) report('error', columnOf(overlong), `this ${overLimit(overlong)}`);
  return { item, columnOf };
}

const listed = ({ column, text }: Field): Field[] =>
  text ? text.split(/[,;|/]/.test(text) ? /[,;|/]/ : ' ').map((word) => ({ column, text: word.trim() })) : [];

function checkWords(
  kind: MaterialKind,
  words: Field[],
  spare: number,
  report: RowReport,
  advice: string,
): void {
  const { wordCount: needed, wordName: name, names } = kind;
  const rule = `Each ${names[0]} has ${needed ? `${needed} ${name}s` : 'only its answer'}.`;
  for (let index = 0; index < needed; index++) {
    const word = words[index];
    const unheaded = word?.column === undefined && words.length ? ', and there is no column for it' : '';
    if (!word?.text)
      report(
        'error',
        word?.column ?? words.at(-1)?.column ?? spare,
        `${name} ${index + 1} is missing${unheaded}. ${rule}`,
      );
  }
  const extra = words.slice(needed).find(({ text }) => text);
  if (extra)
    report(
      'error',
      extra.column ?? spare,
      `"${extra.text.slice(0, 40)}" is one word too many. ${rule}${advice}`,
    );
}
