// Derives media/lexicon/data/words.json. Use `npm run lexicon` after changing a source or this folder.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import people from 'humannames' with { type: 'json' };
import { packWords } from '../../media/lexicon/filter.ts';
import { inflections } from '../../show/rounds/judge/endings.ts';
import { fold } from '../../show/rounds/judge/spoken.ts';
import { linkAbbreviations } from './abbreviations.ts';
import { barredTags } from './barred.ts';
import { linkByWordClass } from './classes.ts';
import { linkClippings, linkCompounds, linkHeads } from './compounds.ts';
import { linkNatives, linkNumbers, linkPeoples } from './families.ts';
import { linkAffixedForms, linkDefinedForms, linkRecordedForms } from './forms.ts';
import { meaningTests } from './meaning.ts';
import { linkOpposites } from './opposites.ts';
import { gatherPhrases } from './phrases.ts';
import { linkRelatives } from './relatives.ts';
import { LEXICON, required, trueKeys } from './shared.ts';
import { linkSoundChanges } from './sounds.ts';
import { linkSpellings } from './spellings.ts';
import { linkSharedStems } from './stems.ts';
import { linkLookAlikeSynonyms } from './synonyms.ts';
import { type Part, readWordNet } from './wordnet.ts';
import { gatherWords, type Word } from './words.ts';

const wordnet = readWordNet();
const words = gatherWords(wordnet);
linkSpellings(words);
linkAbbreviations(words, wordnet.synsets);
linkOpposites(words, wordnet.synsets);
linkRecordedForms(words, wordnet.synsets);
linkAffixedForms(words, meaningTests(words));
linkCompounds(words, meaningTests(words));
linkDefinedForms(words, meaningTests(words));
linkHeads(words, meaningTests(words));
linkClippings(words);
linkSoundChanges(words, meaningTests(words));
linkSharedStems(words, meaningTests(words));
linkRelatives(words, meaningTests(words));
linkByWordClass(words);
linkLookAlikeSynonyms(words);
linkPeoples(words, wordnet.synsets);
linkNatives(words);
linkNumbers(words, wordnet.synsets);
const barred = barredTags(words);

function isFamiliar({ word, count, everyday, name, lower, american, senses }: Word) {
  if (word.length < 3)
    return /^(a|i|am|an|at|be|by|do|go|he|in|is|it|me|my|no|of|oh|on|or|so|to|tv|up|us|we)$/.test(word);
  return word.length === 3
    ? (lower && (everyday || count > 0)) || /^(los|las|san)$/.test(word)
    : everyday || count > 0 || (american && (name || senses.length > 2 || (lower && word.length > 5)));
}

function record(entry: Word): string {
  const uses = (part: Part) =>
    entry.senses.reduce((sum, { synset, count }) => sum + (synset.part === part ? count : 0), 0);
  const tags = {
    N: entry.noun || entry.name,
    V: entry.verb,
    A: entry.adjective,
    F: isFamiliar(entry),
    D: uses('adjective') > 5 + 3 * uses('noun'),
  };
  return [
    `|${entry.word}:`,
    ...trueKeys(tags),
    ...barred(entry),
    entry.spelling ? `=${entry.spelling}` : '',
    ...[...entry.links].map(([word, mark]) => mark + word),
    ...[...(entry.opposites ?? [])].map((word) => `!${word}`),
  ].join('');
}

/** The judge works regular inflections out for itself. */
function isRegular({ word, senses, links, spelling, name, noun, opposites }: Word): boolean {
  const stems = inflections(word).flatMap(([stem, part]) =>
    words.get(stem)?.[part] && words.get(stem)?.senses.length ? [stem] : [],
  );
  const plain = senses.length === 0 && !spelling && !name && !noun && !opposites;
  return plain && stems.length > 0 && ![...links.values()].includes('^');
}

const shelves = new Map<string, string>();
const listed = [...words.keys()].sort().filter((word) => !isRegular(required(words, word)));
for (const word of listed) {
  const start = word.slice(0, 3);
  shelves.set(start, (shelves.get(start) ?? '') + record(required(words, word)));
}
const names = Object.keys(people)
  .map(fold)
  .filter((name) => !words.has(name));
const filters = Object.entries({ names, ...gatherPhrases(words, wordnet.synsets) }).map(([key, list]) => [
  key,
  packWords([...new Set(list)]),
]);
const text = `${JSON.stringify({ version: 2, shelves: [...shelves.values()], ...Object.fromEntries(filters) }, null, 1)}\n`;
writeFileSync(join(LEXICON, 'data/words.json'), text);
console.log(`${listed.length} words, ${(text.length / 1e6).toFixed(2)} MB`);
