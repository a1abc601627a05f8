import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runProgram } from '../support/command.ts';
import { keptFolder } from '../support/server.ts';

const LIBRARY = 'xmlns:library="http://openoffice.org/2000/library"';
const quoted = (text) => `"${String(text).replaceAll('"', '""')}"`;

/**
 * Has LibreOffice Calc open a file, type `rows` from its second row down, and save a copy with each of
 * `saves`, a filter and its options by file name. Resolves to the folder that holds the copies.
 */
export async function typeInCalc(name, bytes, rows, saves) {
  const folder = keptFolder();
  const address = (file) => quoted(pathToFileURL(join(folder, file)));
  writeFileSync(join(folder, name), bytes);

  // `FormulaLocal` reads text as the input line does, so a General cell makes a date of 9/11.
  const typing = rows.flatMap((row, y) =>
    row.map((text, x) => `book.Sheets(0).getCellByPosition(${x}, ${y + 1}).FormulaLocal = ${quoted(text)}`),
  );
  const saving = Object.entries(saves).map(
    ([file, [filter, options = '']]) =>
      `book.storeToURL(${address(file)}, Array(Setting("FilterName", ${quoted(filter)}), Setting("FilterOptions", ${quoted(options)})))`,
  );
  const macro = `
    Function Setting(name, value)
      Dim made As New com.sun.star.beans.PropertyValue
      made.Name = name : made.Value = value : Setting = made
    End Function
    Sub Fill
      book = StarDesktop.loadComponentFromURL(${address(name)}, "_blank", 0, Array(Setting("Hidden", True)))
      ${[...typing, ...saving].join('\n')}
      book.close(True)
    End Sub`;

  const profile = keptFolder();
  const calc = (...args) =>
    runProgram('soffice', ['--headless', `-env:UserInstallation=${pathToFileURL(profile)}`, ...args], {
      timeout: 100_000,
    });
  await calc('--terminate_after_init');
  const library = join(profile, 'user/basic/Standard');
  mkdirSync(library, { recursive: true });
  writeFileSync(
    join(library, 'script.xlb'),
    `<library:library ${LIBRARY} library:name="Standard"><library:element library:name="Module1"/></library:library>`,
  );
  writeFileSync(
    join(library, 'Module1.xba'),
    `<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1" script:language="StarBasic"><![CDATA[${macro}]]></script:module>`,
  );
  const { code, output } = await calc('macro:///Standard.Module1.Fill');
  if (code !== 0) throw new Error(`LibreOffice ended with ${code}: ${output}`);
  return folder;
}
