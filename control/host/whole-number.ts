export const isWholeNumber = (typed: string) => /^\d+$|^\d{1,3}([,.'’\s]\d{3})+$/.test(typed);

/** Reads a number as people type it, with or without thousands separators. Throws words for the host. */
export function wholeNumber(text: string, label: string): number {
  const typed = text.trim();
  if (isWholeNumber(typed)) return Number(typed.replace(/\D/g, ''));
  throw new Error(`${label} needs a whole number${typed ? `, not "${typed}"` : ''}.`);
}
