import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { ROOT } from './run.js';

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|notice)/i;
/** The image decoders keep the licence of their compiled code apart. */
const CODEC_LICENCE = 'codec/LICENSE.codec.md';

/** @param {string} folder */
function noticeOf(folder) {
  /** @param {string} file */
  const read = (file) => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const texts = [...readdirSync(folder), CODEC_LICENCE]
    .filter((file) => LICENCE_FILE.test(basename(file)) && existsSync(join(folder, file)))
    .map(read);
  const stated = [license, author?.name ?? author].filter(Boolean).join(', by ');
  return [`==== ${name} ${version} ====`, ...(texts.length ? texts : [stated])].join('\n\n');
}

/**
 * The licences of the packages that `files` belong to, which bundling would otherwise strip.
 * @param {string[]} files
 */
export function notices(files) {
  const folders = files.flatMap((file) => {
    const [folder] = PACKAGE_FOLDER.exec(file.replaceAll('\\', '/').replace('\0', '')) ?? [];
    return folder ? [resolve(ROOT, folder)] : [];
  });
  return [
    'Watchword is built with the following packages, fonts and word lists.',
    ...[...new Set(folders.map(noticeOf))].sort(),
    `==== The judge's lexicon ====\n\n${readFileSync(join(ROOT, 'media/lexicon/NOTICE.txt'), 'utf8')}`,
  ].join('\n\n\n');
}
