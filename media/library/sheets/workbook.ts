import { zipSync } from 'fflate';
import { regularPartName } from '../unzip.ts';
import { columnLetter, columnNumber, MAX_ROWS, tooManyRows } from './sheet.ts';

type Parts = Record<string, Uint8Array>;

/** Cells need none of these, and a sheet's own links lead only to its pictures, charts and comments. */
const UNNEEDED = /^xl\/(?!_rels\/).+\.rels$|^xl\/(media|pivotcache|externallinks)\/|^customxml\//;

const ROW = /<(?:\w+:)?row\b([^<>]*)(?:\/>|(?<!\/)>.*?(?:<\/(?:\w+:)?row>|$))/gs;
const CELL_TAG = /<((?:\w+:)?c)\b([^<>]*)>/g;
const VALUE = /<(?:\w+:)?[vt]\b[^<>]*(?<!\/)>(?!<\/)/;
const FORMULA = /<(?:\w+:)?f\b/;

/** Forms that the converter misreads, and what to give it instead. */
const MISREAD: [RegExp, string][] = [
  [/\bdate1904=["']true["']/, 'date1904="1"'],
  [/(\bt="b"[^<>]*><(?:\w+:)?v>)true/gi, '$11'],
  // It would add a phonetic guide to the cell's text.
  [/<((?:\w+:)?rPh)\b.*?(<\/\1>|$)/gs, ''],
  // It would move these dates into the computer's time zone.
  [/(\bt="d"[^<>]*><(?:\w+:)?v>[\d-]+)</g, '$1T00:00:00<'],
  [/(\bt="d"[^<>]*><(?:\w+:)?v>[^<Z]+)Z/g, '$1'],
];

/** The converter takes about 2 KB of memory for each cell. */
const CELLS_A_BATCH = 200_000;

/**
 * Packs a workbook again for the converter, as one or more copies that each hold a batch of its rows.
 * Throws a `Refusal` if there are too many rows.
 */
export function* batchesOf(parts: Parts): Generator<Buffer> {
  const counts = { rows: 0, cells: 0 };
  const split = Object.entries(parts)
    .filter(([name]) => /\.(xml|rels)$/.test(name) && !UNNEEDED.test(name))
    .map(([name, bytes]) => ({ name, ...splitPart(mended(name, bytes), counts) }));
  for (let batch = 0; batch <= counts.cells / CELLS_A_BATCH; batch++) {
    const files = split.map(({ name, before, batches, after }) => [
      name,
      Buffer.from(before + (batches[batch] ?? '') + after),
    ]);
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
function splitPart(xml: string, counts: { rows: number; cells: number }) {
  const batches: string[] = [];
  let [start, end, number, pastHeader] = [xml.length, xml.length, 0, false];
  for (const { 0: row, 1: rowAttributes = '', index } of xml.matchAll(ROW)) {
    [start, end] = [Math.min(start, index), index + row.length];
    number = Number(addressIn(rowAttributes)) || number + 1;
    if (VALUE.test(row)) {
      if (pastHeader && ++counts.rows > MAX_ROWS) throw tooManyRows();
      pastHeader = true;
    } else if (!FORMULA.test(row)) continue;

    let column = -1;
    const trimmed = row.replace(CELL_TAG, (tag, name: string, attributes: string) => {
      const address = addressIn(attributes);
      column = address ? columnNumber(address) : column + 1;
      if (attributes.endsWith('/')) return '';
      counts.cells++;
      return address ? tag : `<${name} r="${columnLetter(column)}${number}"${attributes}>`;
    });
    const batch = Math.floor(counts.cells / CELLS_A_BATCH);
    batches[batch] = (batches[batch] ?? '') + trimmed;
  }
  return { before: xml.slice(0, start), batches, after: xml.slice(end) };
}

const addressIn = (attributes: string) => /\sr=["'](\w+)/.exec(attributes)?.[1];
