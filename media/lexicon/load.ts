import type { Lexicon, WordFacts } from '../../show/rounds/judge/lexicon.ts';
import { unpackWords } from './filter.ts';

const VERSION = 2;
const BARRED = { P: ['ed'], C: ['er', 'est'] };

/**
 * Words are shelved by their first three letters, each shelf one string of `|word:TAGS<links` records,
 * so loading builds a few thousand strings and a look-up reads one. `npm run lexicon` writes them.
 */
export async function loadLexicon(): Promise<Lexicon> {
  const { version, shelves, names, hyphenated, phrases } = (await import('./data/words.json')).default;
  if (version !== VERSION) throw new Error(`The lexicon is version ${version}, not ${VERSION}`);
  const byStart = new Map(shelves.map((shelf) => [shelf.slice(1, shelf.indexOf(':')).slice(0, 3), shelf]));
  const entry = (word: string) => {
    const shelf = byStart.get(word.slice(0, 3)) ?? '';
    const at = shelf.indexOf(`|${word}:`);
    if (at < 0) return undefined;
    const end = shelf.indexOf('|', at + 1);
    return readFacts(shelf.slice(at + word.length + 2, end < 0 ? undefined : end));
  };
  return {
    entry,
    isName: unpackWords(names),
    needsHyphen: unpackWords(hyphenated),
    isPhrase: unpackWords(phrases),
  };
}

function readFacts(record: string): WordFacts {
  const links: string[] = record.match(/\W[a-z]+/g) ?? [];
  const linked = (mark: string) => links.filter((link) => link[0] === mark).map((link) => link.slice(1));
  return {
    noun: record.includes('N'),
    verb: record.includes('V'),
    adjective: record.includes('A'),
    familiar: record.includes('F'),
    describes: record.includes('D'),
    barredEndings: Object.entries(BARRED).flatMap(([tag, endings]) => (record.includes(tag) ? endings : [])),
    spelling: linked('=')[0],
    bases: linked('<'),
    irregularOf: linked('^'),
    parts: linked('+'),
    opposites: linked('!'),
  };
}
