/** What is printed on each key, by its `KeyboardEvent.code`. A key with no mark is as on a US keyboard. */
export type Layout = Record<string, string>;

/** The keys that layouts move about. The digits are printed in the same place on all of them. */
export const MOVABLE_KEY =
  /^(Key[A-Z]|Bracket(Left|Right)|Semicolon|Quote|Backquote|Comma|Period|Slash|Backslash|Minus|Equal|IntlBackslash)$/;

/** The slash opens the judge's assistant, so it is never a ruling, wherever it is. */
const SIGNS: Record<string, string> = { '[': 'BracketLeft', ']': 'BracketRight', '/': '' };
const LATIN = /^[\p{Script=Latin}\p{Script=Common}]$/u;

interface Press {
  key: string;
  code: string;
  keyCode?: number;
}

/** What the pressed key has on it, or '' if it goes by its place, as letters of other alphabets do. */
export function markOf({ key, code, keyCode }: Press): string {
  const typed = key === 'Dead' ? '^' : key;
  if (Object.hasOwn(SIGNS, typed)) return typed;
  if (!MOVABLE_KEY.test(code) || !LATIN.test(typed)) return '';
  // Hebrew and Greek put signs on a few letters' keys. Only `keyCode` tells those from a French comma.
  if (!/\p{L}/u.test(typed) && code === `Key${String.fromCharCode(keyCode ?? 0)}`) return '';
  const capital = typed.toUpperCase();
  return capital.length === 1 ? capital : typed;
}

/** The code that a key with this mark has on a US keyboard, by which the host's keys are listed. '' for none. */
export function usCode(code: string, mark = ''): string {
  if (!mark) return code;
  if (/^[A-Z]$/.test(mark)) return `Key${mark}`;
  return SIGNS[mark] ?? (code.startsWith('Key') ? '' : code);
}

/** The slash, or whatever but a Latin letter or a bracket stands in its place, opens the judge's assistant. */
export const isJudgeKey = ({ key, code }: Press): boolean =>
  key === '/' || (code === 'Slash' && !/^[a-z?[\]]$/i.test(key));
