export type PartOfSpeech = 'noun' | 'verb' | 'adjective';

/** The words that could have taken this ending, undoing English spelling changes; likeliest first. */
export function stemsBefore(word: string, ending: string): string[] {
  if (!word.endsWith(ending)) return [];
  const stem = word.slice(0, -ending.length);
  if (stem.length < 2) return [];
  const stems = [stem];
  if (/^[aeiouy]/.test(ending)) {
    // HOP would have doubled its P, so HOPING can only come from HOPE.
    if (/^[^aeiou]*[aeiou][^aeiouwxy]$/.test(stem)) stems.pop();
    stems.push(`${stem}e`);
    if (/([^aeiou])\1$|ick$/.test(stem)) stems.push(stem.slice(0, -1));
  }
  if (stem.endsWith('i')) stems.unshift(`${stem.slice(0, -1)}y`);
  return stems;
}

/** Each way to read a word as a regular inflection, with what its stem would have to be. */
export function inflections(word: string): [stem: string, PartOfSpeech][] {
  const plurals = [
    ...(/[^s]s$/.test(word) ? [word.slice(0, -1)] : []),
    ...(/(?:[sxzo]|[cs]h)es$/.test(word) ? [word.slice(0, -2)] : []),
    ...(word.endsWith('ies') ? [`${word.slice(0, -3)}y`] : []),
  ];
  const as = (part: PartOfSpeech, stems: string[]) =>
    stems.map((stem): [string, PartOfSpeech] => [stem, part]);
  return [
    ...as('noun', word.endsWith('men') ? [`${word.slice(0, -3)}man`] : plurals),
    ...as('verb', [...plurals, ...stemsBefore(word, 'ed'), ...stemsBefore(word, 'ing')]),
    ...as('adjective', [...stemsBefore(word, 'er'), ...stemsBefore(word, 'est')]),
  ];
}

const list = (text: string) => text.split(' ');

export const SUFFIXES = list(
  'er or ar ist ian an ess ress ette let ling ee eer ier ster ie y ey ly ily ful less ness ment ship hood dom ish ' +
    'like able ible al ial ual ic ical ous ious ive ative ion ation ition ity ty ance ence ant ent ism ize ise ify ' +
    'ification en ery ry ary ory age ure ese ern ward wise some th ed ing ate ine itude esque',
);

export const PREFIXES = list(
  'un re dis in im il ir mis non pre post anti de en em be co sub super inter semi mini micro mega multi ' +
    'ultra tele bi tri mid fore over under out up',
);
