import { baseOf } from '../../show/wire/letters.ts';
import { STARTER_PACK } from '../../show/wire/library.ts';
import type { Item } from '../../show/wire/material.ts';
import type { Pack } from '../library/pack.ts';
import { knownItemSchema } from '../library/tidy.ts';
import alphabetics from './alphabetics.json' with { type: 'json' };
import cards from './cards.json' with { type: 'json' };
import cashwords from './cashwords.json' with { type: 'json' };
import puzzles from './puzzles.json' with { type: 'json' };
import children from './words/children.json' with { type: 'json' };
import german from './words/de.json' with { type: 'json' };
import english from './words/en.json' with { type: 'json' };
import spanish from './words/es.json' with { type: 'json' };
import french from './words/fr.json' with { type: 'json' };

interface WordList {
  language: string;
  /** By theme, then by difficulty, with spaces between the words. */
  themes: Record<string, Record<string, string>>;
}

const wordsIn = ({ themes }: WordList): Item[] =>
  Object.entries(themes).flatMap(([theme, levels]) =>
    Object.entries(levels).flatMap(([difficulty, line]) =>
      line
        .split(' ')
        .map((answer) => knownItemSchema.parse({ kind: 'word', answer, words: [], theme, difficulty })),
    ),
  );

/** The material that ships with Watchword, so that a show needs no preparation. */
export const STARTER_ITEMS: Item[] = [
  ...[puzzles, cashwords, alphabetics, cards].flatMap((pack) =>
    pack.items.map((item) => knownItemSchema.parse(item)),
  ),
  ...wordsIn(english),
];

const wordPack = (id: string, name: string, list: WordList): Pack => ({
  id: `${STARTER_PACK}-${id}`,
  name,
  origin: 'starter',
  language: list.language,
  items: wordsIn(list),
});

export const STARTER_PACKS: Pack[] = [
  { id: STARTER_PACK, name: 'Starter library', origin: 'starter', language: 'en', items: STARTER_ITEMS },
  wordPack('children', 'Words for children', children),
  wordPack('es', 'Spanish words', spanish),
  wordPack('fr', 'French words', french),
  wordPack('de', 'German words', german),
];

const inLanguage = new Map(
  STARTER_PACKS.filter(({ language }) => language !== 'en').map(({ language, items }) => [
    language,
    [...STARTER_ITEMS.filter(({ kind }) => kind !== 'word'), ...items.map((item) => ({ ...item, language }))],
  ]),
);

/** What the starter library deals to a show in this language: its own single words, if Watchword has any. */
export const starterItemsIn = (language: string): Item[] => inLanguage.get(baseOf(language)) ?? STARTER_ITEMS;

export const isStarterPack = (id: string): boolean => STARTER_PACKS.some((pack) => pack.id === id);
