import type { Lexicon } from '../../show/rounds/judge/lexicon.ts';

import { isListed } from '../../show/rounds/judge/vocabulary.ts';
import type { Item } from '../../show/wire/material.ts';
import { STARTER_PACKS } from '../packs/starter.ts';

const SAMPLE = 300;

/** Articles, letters and endings that the other two languages hardly use. */
const SIGNS: Record<string, RegExp> = {
  es: /^(?:EL|LOS|LAS|UNA) |[ÑÁÍÓÚ]|(?:ILL|ER|IT|AD|J|RR|Z)[OA]S?$/,
  fr: /^(?:LE |LES |UNE |L['’])|[ÀÂÇÈÊÎÔÛŒ]|(?:EAU|EUR|EUX|OIRE?|ETTE|ILLE|ÉE?)$/,
  de: /^(?:DER|DIE|DAS|EINE?) |[ÄÖÜẞ]|SCH|PF|TZ|CHT|(?:UNG|[HK]EIT|CHEN)$/,
};

/** The language that the words are plainly in, if it is one that the show is translated into. */
export function likelyLanguage(items: readonly Item[], lexicon: Lexicon): string | undefined {
  const words = items
    .slice(0, SAMPLE)
    .flatMap(({ answer, words }) => [answer, ...words])
    .filter((word) => word && word.length < 40)
    .slice(0, SAMPLE);
  const foreign = words.filter(
    (word) => !word.split(/[ -]/).every((part) => isListed(part.toLowerCase(), lexicon)),
  );
  if (words.length >= 5 && foreign.length <= 0.2 * words.length) return 'en';
  if (foreign.length < 0.35 * words.length) return undefined;

  const [best, second] = Object.entries(SIGNS)
    .map(([language, signs]) => {
      const shipped = STARTER_PACKS.find((pack) => pack.language === language)?.items ?? [];
      const known = new Set(shipped.map(({ answer }) => answer));
      return { language, count: foreign.filter((word) => known.has(word) || signs.test(word)).length };
    })
    .sort((a, b) => b.count - a.count);
  const enough = Math.max(3, 0.15 * words.length, 2 * (second?.count ?? 0));
  return best && best.count >= enough ? best.language : undefined;
}
