/** Another line is taken only if it makes the lettering this much larger. */
const WORTH_A_LINE = 1.12;
/** A word is broken only to keep it from getting smaller than this. */
export const LEGIBLE = 16;
/** Chinese and Japanese may break between any two characters. */
const BREAKS = /(?<=[ \-/\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}])(?![ ，。、！？])/u;

export interface Setting {
  lines: string[];
  size: number;
}

/** The width of some text at size 1. */
export type Measure = (text: string) => number;

function wrap(words: string[], width: number, measure: Measure): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last !== undefined && measure((last + word).trim()) <= width) lines[lines.length - 1] = last + word;
    else lines.push(word);
  }
  return lines.map((line) => line.trim());
}

/** The most even way to set the words in at most `count` lines. */
function balance(words: string[], count: number, measure: Measure): string[] {
  let [narrow, wide] = [0, measure(words.join(''))];
  for (let step = 0; step < 8; step++) {
    const width = (narrow + wide) / 2;
    if (wrap(words, width, measure).length > count) narrow = width;
    else wide = width;
  }
  return wrap(words, wide, measure);
}

/** The largest setting of the whole text that stays in the room. Nothing is ever cut off. */
export function fitText(
  text: string,
  room: { w: number; h: number },
  limits: { size: number; lines: number; leading: number; breaks?: boolean },
  measure: Measure,
): Setting {
  const sized = (lines: string[]): Setting => ({
    lines,
    size: Math.min(
      limits.size,
      room.h / (lines.length * limits.leading),
      room.w / Math.max(...lines.map(measure)),
    ),
  });
  // A space that does not break stays one, as in 1 000 €. The fonts lack the narrow kind.
  const line = text.replace(/\s+/g, (gap) => (/^[\u00a0\u202f]$/.test(gap) ? '\u00a0' : ' ')).trim();
  let best = sized([line]);
  const tryLines = (parts: string[]) => {
    for (let count = 2; count <= limits.lines && best.size * WORTH_A_LINE < limits.size; count++) {
      const next = sized(balance(parts, count, measure));
      if (next.size > best.size * WORTH_A_LINE) best = next;
    }
  };
  tryLines(line.split(BREAKS));
  if (limits.breaks && best.size < LEGIBLE) tryLines(line.match(/\P{Mark}\p{Mark}*|\p{Mark}+/gu) ?? []);
  return best;
}
