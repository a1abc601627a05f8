const formats = new Map<string, { number: Intl.NumberFormat; money: Intl.NumberFormat }>();

function formatsOf(language: string) {
  const made = formats.get(language) ?? {
    number: new Intl.NumberFormat(language),
    // Any currency will do, since only the place of its sign is wanted.
    money: new Intl.NumberFormat(language, { style: 'currency', currency: 'EUR', maximumFractionDigits: 0 }),
  };
  formats.set(language, made);
  return made;
}

/** A sign such as $ or € goes where the language puts one, and a word such as "sats" after the amount. */
export function formatMoney(amount: number, unit: string, language = 'en'): string {
  const { number, money } = formatsOf(language);
  if (!/^[A-Z]{0,2}\p{Sc}$/u.test(unit)) return number.format(Math.round(amount)) + (unit && ` ${unit}`);
  return money
    .formatToParts(amount)
    .map(({ type, value }) => (type === 'currency' ? unit : value))
    .join('');
}

/** A show that is played for these pays nobody. */
export const isPoints = (unit: string): boolean => /^(points?|pts\.?|puntos|punkte)$/i.test(unit);
