import { zipSync } from 'fflate';
import { Refusal } from '../../../show/wire/refusal.ts';
import { columnLetter } from '../../../show/wire/sheet-layout.ts';
import { regularPartName } from '../unzip.ts';
import { columnNumber, MAX_ROWS, MAX_SHEETS, tooManyRows, UNPACKED_MEGABYTES } from './sheet.ts';

type Parts = Record<string, Uint8Array>;

/** Cells need none of these, and a sheet's own links lead only to its pictures, charts and comments. */
const UNNEEDED = /^xl\/(?!_rels\/).+\.rels$|^xl\/(media|pivotcache|externallinks)\/|^customxml\//;

const ROW = /<(?:\w+:)?row\b([^<>]*)(?:\/>|(?<!\/)>.*?(?:<\/(?:\w+:)?row>|$))/gs;
const CELL = /<((?:\w+:)?c)\b([^<>]*)(?:\/>|(?<!\/)>(.*?)(?:<\/\1>|$))/gs;
const VALUE = /<(?:\w+:)?[vt]\b[^<>]*(?<!\/)>(?!<\/)/;
const FORMULA = /<((?:\w+:)?f)\b[^<>]*(?:\/>|(?<!\/)>.*?(?:<\/\1>|$))/s;
const STRING_TABLE = /<(?:\w+:)?sst\b/;
const SHARED_STRING = /<((?:\w+:)?si)\b[^<>]*(?:\/>|(?<!\/)>(.*?)(?:<\/\1>|$))/gs;
const SHEET = /<(?:\w+:)?sheet\s/g;

/** Forms that the converter misreads or is slow over, and what to give it instead. */
const MISREAD: [RegExp, string][] = [
  [/\bdate1904=["']true["']/, 'date1904="1"'],
  // It would add a phonetic guide to the cell's text, and parse every named range.
  [/<((?:\w+:)?(?:rPh|definedNames))\b[^<>]*(?:\/>|(?<!\/)>.*?(?:<\/\1>|$))/gs, ''],
];
/** The same for what is inside a cell, by the cell's type. */
const MISREAD_VALUES: Record<string, (xml: string) => string> = {
  b: (xml) => xml.replace(/>true</i, '>1<'),
  // It would move these dates into the computer's time zone.
  d: (xml) => xml.replace(/>([\d-]+)</, '>$1T00:00:00<').replace('Z<', '<'),
};

/** The converter takes about 2 KB of memory for each cell. */
const CELLS_A_BATCH = 200_000;

/**
 * Packs a workbook again for the converter, as one or more copies that each hold a batch of its rows.
 * A cell carries its own text, so that no batch repeats the work of another. Throws a `Refusal` past a limit.
 */
export function* batchesOf(parts: Parts): Generator<Buffer> {
  const xmls = Object.entries(parts)
    .filter(([name]) => /\.(xml|rels)$/.test(name) && !UNNEEDED.test(name))
    .map(([name, bytes]) => ({ name, xml: mended(name, bytes) }));
  if (xmls.some(({ xml }) => (xml.match(SHEET)?.length ?? 0) > MAX_SHEETS)) {
    throw new Refusal(
      413,
      'This workbook has over 1,000 sheets, the most that a word file may have. Split it up.',
    );
  }
  const table = xmls.find(({ xml }) => STRING_TABLE.test(xml));
  const splitter = new Splitter(
    Array.from(table?.xml.matchAll(SHARED_STRING) ?? [], (found) => found[2] ?? ''),
  );
  if (table) table.xml = '<sst/>';
  const split = xmls.map(({ name, xml }) => {
    const batches = splitter.rowsOf(xml);
    // Only a sheet's rows are wanted. Its merges, links and rules can outnumber them.
    const partFor = (batch: number) =>
      batches ? `<worksheet><sheetData>${batches[batch] ?? ''}</sheetData></worksheet>` : xml;
    return { name, partFor };
  });
  for (let batch = 0; batch <= splitter.batch; batch++) {
    const files = split.map(({ name, partFor }) => [name, Buffer.from(partFor(batch))]);
    yield Buffer.from(zipSync(Object.fromEntries(files), { level: 0 }));
  }
}

function mended(name: string, bytes: Uint8Array): string {
  const xml = new TextDecoder().decode(bytes);
  return name.endsWith('.rels')
    ? xml.replace(/(?<=\bTarget=)("[^"]*"|'[^']*')/g, regularPartName)
    : MISREAD.reduce((text, [form, instead]) => text.replace(form, instead), xml);
}

/** Leaves out empty cells and rows, which formatting can run to millions, and gives every cell its address. */
class Splitter {
  private rows = 0;
  private cells = 0;
  private sharedText = 0;

  constructor(private readonly strings: string[]) {}

  get batch(): number {
    return Math.floor(this.cells / CELLS_A_BATCH);
  }

  /** By batch. Null for a part that has no rows. */
  rowsOf(xml: string): string[] | null {
    const batches: string[] = [];
    let [number, pastHeader] = [0, false];
    for (const [row, attributes = ''] of xml.matchAll(ROW)) {
      number = Number(addressIn(attributes)) || number + 1;
      if (VALUE.test(row)) {
        if (pastHeader && ++this.rows > MAX_ROWS) throw tooManyRows();
        pastHeader = true;
      } else if (!FORMULA.test(row)) continue;
      const cells = this.cellsOf(row, number);
      batches[this.batch] = `${batches[this.batch] ?? ''}<row>${cells}</row>`;
    }
    return number ? batches : null;
  }

  private cellsOf(row: string, number: number): string {
    let [cells, column] = ['', -1];
    for (const [, , attributes = '', inside] of row.matchAll(CELL)) {
      const address = addressIn(attributes);
      column = address ? columnNumber(address) : column + 1;
      if (!inside) continue;
      this.cells++;
      const place = address ? '' : ` r="${columnLetter(column)}${number}"`;
      cells += this.cell(place + attributes, inside);
    }
    return cells;
  }

  private cell(attributes: string, inside: string): string {
    const [typed = '', type = ''] = /\st=["'](\w+)["']/.exec(attributes) ?? [];
    if (type !== 's') {
      // It matters only that there is a formula. The converter would parse it, and walk its whole range.
      const value = inside.replace(FORMULA, '<f>0</f>');
      return `<c${attributes}>${MISREAD_VALUES[type]?.(value) ?? value}</c>`;
    }
    const text = this.strings[Number(/>\s*(\d+)\s*<\/(?:\w+:)?v>/.exec(inside)?.[1])] ?? '';
    this.sharedText += text.length;
    if (this.sharedText > UNPACKED_MEGABYTES * 1024 * 1024) {
      throw new Refusal(
        413,
        `This workbook's cells hold over ${UNPACKED_MEGABYTES} MB of text. Split it up.`,
      );
    }
    return `<c${attributes.replace(typed, ' t="inlineStr"')}><is>${text}</is></c>`;
  }
}

const addressIn = (attributes: string) => /\sr=["'](\w{1,12})["']/.exec(attributes)?.[1];
