/** How each language spells. A language is a BCP 47 tag, such as `es` or `pt-BR`. */

export const baseOf = (language: string): string => language.split('-')[0] ?? '';

export const isEnglish = (language = 'en'): boolean => baseOf(language) === 'en';

/** German keeps its ß, since MAẞE and MASSE are two words. */
export const capitalsIn = (text: string, language = 'en'): string =>
  isEnglish(language)
    ? text.toUpperCase()
    : (baseOf(language) === 'de' ? text.replaceAll('ß', 'ẞ') : text).toLocaleUpperCase(language);

/** The other ways in which a letter is rightly written. */
const WRITTEN_OUT: Record<string, string> = { ß: 'ss', œ: 'oe' };
const GERMAN: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue' };

const collators = new Map<string, Intl.Collator>();

function letterIn(letter: string, language: string): string {
  const written = WRITTEN_OUT[letter] ?? (baseOf(language) === 'de' ? GERMAN[letter] : undefined);
  if (written) return written;
  const collator = collators.get(language) ?? new Intl.Collator(language, { sensitivity: 'base' });
  collators.set(language, collator);
  const plain = letter.normalize('NFD').replace(/\p{M}/gu, '');
  return collator.compare(letter, plain) === 0 ? plain : letter;
}

/** A word's letters, for comparing. An accent is dropped unless it makes another letter, as Ñ is in Spanish. */
export const lettersIn = (text: string, language: string): string =>
  text
    .normalize('NFKC')
    .toLocaleLowerCase(language)
    .replace(/[^\p{L}\p{N}\p{M}]/gu, '')
    .replace(/[^a-z0-9]/gu, (letter) => letterIn(letter, language));

/** The letter that a word goes under: É goes under E, but Ñ is a letter of its own. */
export function initialOf(word: string): string {
  const [first = ''] = word;
  if (first === 'Ñ') return first;
  return /^[A-Z]/i.exec(first.normalize('NFD'))?.[0] ?? first;
}
