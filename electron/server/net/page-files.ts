import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Manifest } from 'vite';

/** The address of every script, style, font and picture that these built pages can load, from the build's manifest. */
export function filesOfPages(folder: string, pages: string[]): Set<string> {
  const manifest: Manifest = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  const files = new Set<string>();
  // A set's loop also visits what is added to it.
  const chunks = new Set(pages);
  for (const name of chunks) {
    const { file, css = [], assets = [], imports = [], dynamicImports = [] } = manifest[name] ?? {};
    for (const each of file ? [file, ...css, ...assets] : []) files.add(`/${each}`);
    for (const each of [...imports, ...dynamicImports]) chunks.add(each);
  }
  return files;
}
