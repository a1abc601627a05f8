const formats = new Map<string, Intl.NumberFormat>();

/** A sign such as $ or € goes before the amount, a word such as "sats" after it. */
export function formatMoney(amount: number, unit: string, language = 'en'): string {
  const format = formats.get(language) ?? new Intl.NumberFormat(language);
  formats.set(language, format);
  const digits = format.format(Math.round(amount));
  if (!unit) return digits;
  return /^[A-Z]{0,2}\p{Sc}$/u.test(unit) ? `${unit}${digits}` : `${digits} ${unit}`;
}
