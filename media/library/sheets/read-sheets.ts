import { WORD_FILE_BYTES, WORD_FILE_TOO_BIG } from '../../../show/wire/library.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { isZip, unzipWorkbook } from '../unzip.ts';
import { readDelimited } from './delimited.ts';
import { type Sheet, UNPACKED_MEGABYTES } from './sheet.ts';

/** Files given by mistake, by how they start, and by the name of a part if they are zips. */
const STARTS: [RegExp, string][] = [
  [/^\xd0\xcf.\xe0/, 'an old Excel file (.xls), or a workbook locked with a password'],
  [/^%PDF/, 'a PDF'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/, 'a picture'],
  [/^\{\\rtf/, 'a rich-text document'],
  [/^(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)/i, 'a web page or XML'],
  [/^(\xef\xbb\xbf)?\s*(\{\s*"|\[\s*[{["])/, 'JSON'],
];
const PARTS: [RegExp, string][] = [
  [/^content\.xml$/, 'an OpenDocument file (.ods)'],
  [/\.iwa$|^index\.zip$/, 'a Numbers file'],
  [/^xl\/workbook\.bin$/, 'a binary Excel workbook (.xlsb)'],
  [/^word\//, 'a Word document'],
  [/^watchword\.json$/, 'a Watchword show file'],
];

const notAWordFile = (what: string) =>
  new Refusal(400, `This is ${what}, which cannot be read as a word file. Save the words as XLSX or CSV.`);

/** Goes by what the file holds, whatever its name ends in. Throws a `Refusal` if none of it can be read. */
export async function readSheets(bytes: Uint8Array, fileName: string): Promise<Sheet[]> {
  if (bytes.length > WORD_FILE_BYTES) throw new Refusal(413, WORD_FILE_TOO_BIG);
  if (isZip(bytes)) return readZip(bytes);
  const start = String.fromCharCode(...bytes.subarray(0, 1000));
  const mistake = STARTS.find(([pattern]) => pattern.test(start));
  if (mistake) throw notAWordFile(mistake[1]);
  if (isBinary(start)) throw notAWordFile('neither text nor a workbook');
  return [readDelimited(bytes, fileName)];
}

function isBinary(start: string): boolean {
  const controls = [...start].filter((byte) => byte > '\0' && byte < ' ' && !/\s/.test(byte));
  return !/^(\xff\xfe|\xfe\xff)/.test(start) && controls.length > 4 + start.length / 25;
}

async function readZip(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const parts = unzipWorkbook(bytes, UNPACKED_MEGABYTES);
    const names = Object.keys(parts);
    if (names.some((name) => /(^|\/)workbook\d*\.xml$/.test(name))) {
      // The converter is large, and a text file has no need of it.
      const { readXlsx } = await import('./xlsx.ts');
      return await readXlsx(parts);
    }
    throw notAWordFile(PARTS.find(([part]) => names.some((name) => part.test(name)))?.[1] ?? 'a zip archive');
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(400, 'This workbook is damaged or was cut short. Save or copy it again.');
  }
}
