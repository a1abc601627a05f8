import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { readWords } from '../../media/library/read-words.ts';
import { describeProblem } from '../../show/wire/library.ts';

export const fixture = (name) => readFileSync(`test/fixtures/${name}`);

/** Reads text or bytes, and gives each item as one line, such as `cashword LOOPHOLE:`. */
export async function read(file, name = 'words.csv') {
  const reading = await readWords(typeof file === 'string' ? Buffer.from(file) : file, name);
  return {
    ...reading,
    lines: reading.items.map(({ kind, answer, words }) => `${kind} ${answer}: ${words.join(' ')}`.trim()),
    errors: reading.errors.map(describeProblem),
    warnings: reading.warnings.map(describeProblem),
  };
}

export const csv = (rows, separator = ',') =>
  rows
    .map((row) => row.map((cell) => (`${cell}`.includes(separator) ? `"${cell}"` : cell)).join(separator))
    .join('\n');

const LINK = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A workbook put together by hand. A cell is text, or `{ xml, type, format }` for anything else. */
export function workbook(sheets, { extra = {}, properties = '', change = (xml) => xml } = {}) {
  const formats = [0];
  const cellXml = (cell, address) => {
    if (cell === '') return '';
    const { xml = `<is><t>${cell}</t></is>`, type = cell.xml ? 'n' : 'inlineStr', format = 0 } = cell;
    return `<c r="${address}" t="${type}" s="${format && formats.push(format) - 1}">${xml}</c>`;
  };
  const rowXml = (row, index) =>
    `<row r="${index + 1}">${row.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + (index + 1))).join('')}</row>`;
  const names = Object.keys(sheets);
  const each = (list, make) => list.map(make).join('');
  const parts = Object.fromEntries(
    names.map((name, at) => [
      `xl/worksheets/${at}.xml`,
      `<worksheet><sheetData>${each(sheets[name], rowXml)}</sheetData></worksheet>`,
    ]),
  );
  parts['xl/workbook.xml'] =
    `<workbook>${properties}<sheets>${each(names, (name, at) => `<sheet name="${name}" r:id="s${at}"/>`)}</sheets></workbook>`;
  parts['xl/_rels/workbook.xml.rels'] =
    `<Relationships>${each(names, (_, at) => `<Relationship Id="s${at}" Type="${LINK}/worksheet" Target="worksheets/${at}.xml"/>`)}<Relationship Id="styles" Type="${LINK}/styles" Target="styles.xml"/></Relationships>`;
  parts['_rels/.rels'] =
    `<Relationships><Relationship Id="book" Type="${LINK}/officeDocument" Target="xl/workbook.xml"/></Relationships>`;
  const custom = (format, at) =>
    typeof format === 'string' ? `<numFmt numFmtId="${200 + at}" formatCode="${format}"/>` : '';
  const style = (format, at) => `<xf numFmtId="${typeof format === 'string' ? 200 + at : format}"/>`;
  parts['xl/styles.xml'] =
    `<styleSheet><numFmts>${each(formats, custom)}</numFmts><cellXfs>${each(formats, style)}</cellXfs></styleSheet>`;
  return zipSync({
    ...Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(change(xml))])),
    ...extra,
  });
}

/** The rows of a file of `count` different puzzles. */
export function manyPuzzles(count) {
  const words = 'Anchor Bridge Candle Desert Engine Forest Garden Hammer Island Jacket Kettle'.split(' ');
  const row = (_, index) => [
    `Mystery ${index}`,
    ...[0, 1, 2, 3, 4].map((step) => words[(index + step) % words.length]),
  ];
  return [
    ['Answer', 'Word 1', 'Word 2', 'Word 3', 'Word 4', 'Word 5'],
    ...Array.from({ length: count }, row),
  ];
}

/** The Words page's requests, for a server from `openServer` or `serve`. */
export function wordsClient(show) {
  async function upload(path, body) {
    const response = await show.request(path, { method: 'POST', body });
    return { status: response.status, ...(await response.json()) };
  }
  const preview = (file, name = 'words.csv') => upload(`/api/library/preview?name=${name}`, file);
  const list = (query = '') => show.get(`/api/library/items?${query}`);
  const bytes = async (path) => Buffer.from(await (await show.request(path)).arrayBuffer());

  /** Resolves to the new pack's id. */
  async function importFile(file, fields = {}) {
    await show.send({ type: 'import-words', preview: (await preview(file)).id, ...fields });
    return (await list('offset=999999')).entries.at(-1).pack;
  }
  const items = async (pack) => (await list(`pack=${pack}`)).entries.map(({ item }) => item);
  return { upload, preview, list, bytes, importFile, items };
}
