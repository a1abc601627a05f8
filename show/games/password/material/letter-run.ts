import { baseOf, initialOf } from '../../../wire/letters.ts';
import type { Item } from '../../../wire/material.ts';

const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const RUN = 10;
const MOST_BUILT = 100;

/** Every run of ten letters. A Spanish one may take in Ñ or pass over it, since few words start with it. */
function runsIn(language: string): string[][] {
  const alphabets = baseOf(language) === 'es' ? [ALPHABET, ALPHABET.toSpliced(14, 0, 'Ñ')] : [ALPHABET];
  return alphabets.flatMap((letters) =>
    letters.slice(RUN - 1).map((_, first) => letters.slice(first, first + RUN)),
  );
}

const [PLAIN_RUNS, SPANISH_RUNS] = [runsIn('en'), runsIn('es')];
const runsFor = (language: string) => (baseOf(language) === 'es' ? SPANISH_RUNS : PLAIN_RUNS);

const letterOf = (word: string) => initialOf(/[\p{L}\p{N}]/u.exec(word)?.[0].toUpperCase() ?? '');

/** The indexes of the words that do not start with their letter, for the run that most of them follow. */
export function outOfRun(words: readonly string[], language = 'en'): { index: number; letter: string }[] {
  const letters = words.map(letterOf);
  const runs = runsFor(language);
  const votes = runs.map((run) =>
    run.reduce((sum, letter, index) => sum + Number(letter === letters[index]), 0),
  );
  const run = runs[votes.indexOf(Math.max(...votes))] ?? [];
  return letters.flatMap((letter, index) =>
    letter === run[index] ? [] : [{ index, letter: run[index] ?? '' }],
  );
}

/** Enough of the words follow the alphabet for it to be no accident. */
export const looksLikeRun = (words: readonly string[]): boolean => words.length - outOfRun(words).length >= 6;

/** As many sets as the words allow, with none used twice. Those left over are the sets' spares. */
export function runsFrom(words: readonly string[], language: string): Omit<Item, 'kind'>[] {
  const under = new Map<string, string[]>();
  for (const word of new Set(words.filter((each) => /^\p{L}{2,16}$/u.test(each)))) {
    const letter = letterOf(word);
    if (!under.has(letter)) under.set(letter, []);
    under.get(letter)?.push(word);
  }
  const take = (run: string[]) => run.flatMap((letter) => under.get(letter)?.shift() ?? []);
  const sets: { run: string[]; words: string[] }[] = [];
  // Taking the earliest run first leaves the most for the later ones.
  for (const run of runsFor(language))
    while (sets.length < MOST_BUILT && run.every((letter) => under.get(letter)?.length))
      sets.push({ run, words: take(run) });
  return sets.map(({ run, words }) => {
    const spares = take(run);
    return { answer: '', words, ...(spares.length > 0 && { spares }) };
  });
}
