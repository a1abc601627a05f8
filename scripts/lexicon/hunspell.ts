import type { Dictionary } from 'dictionary-en';

interface Affix {
  flag: string;
  /** How many letters come off first. */
  strip: number;
  add: string;
  fits: RegExp;
}

/** Every word that a Hunspell dictionary accepts, with its affixes applied. */
export function expand({ aff, dic }: Dictionary): string[] {
  const rules: Record<'PFX' | 'SFX', Affix[]> = { PFX: [], SFX: [] };
  for (const line of String(aff).split('\n')) {
    const [kind, flag = '', strip = '', add = '', condition] = line.trim().split(/\s+/);
    if ((kind !== 'PFX' && kind !== 'SFX') || !condition) continue;
    const fits = new RegExp(kind === 'PFX' ? `^${condition}` : `${condition}$`);
    rules[kind].push({ flag, strip: strip === '0' ? 0 : strip.length, add, fits });
  }
  const words = new Set<string>();
  for (const line of String(dic).split('\n').slice(1)) {
    const [stem = '', flags = ''] = line.trim().split('/');
    const applying = (kind: keyof typeof rules) =>
      rules[kind].filter(({ flag, fits }) => flags.includes(flag) && fits.test(stem));
    const suffixed = applying('SFX').map(({ strip, add }) => stem.slice(0, stem.length - strip) + add);
    for (const word of [stem, ...suffixed]) {
      words.add(word);
      for (const { add } of applying('PFX')) words.add(add + word);
    }
  }
  return [...words];
}
