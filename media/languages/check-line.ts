import type { IntlMessageFormat } from 'intl-messageformat';
import { parseLine } from '../../show/wire/speaking.ts';

const LONGEST_LINE = 500;

type Parts = ReturnType<IntlMessageFormat['getAst']>;

/** The parser's numbers for text, for `{name}` and for `{name, select, …}`. Every other part takes a number. */
const [TEXT, VALUE, SELECT] = [0, 1, 5];

/** Each value that a line uses, and whether it is used as a number. */
export function valuesIn(line: string): Map<string, boolean> {
  const values = new Map<string, boolean>();
  function visit(parts: Parts): void {
    for (const part of parts) {
      if (part.type === TEXT || !('value' in part)) continue;
      values.set(part.value, values.get(part.value) || ![VALUE, SELECT].includes(part.type));
      if ('options' in part) for (const option of Object.values(part.options)) visit(option.value);
    }
  }
  visit(parseLine(line, 'en').getAst());
  return values;
}

/** Why a line cannot stand for this English one, if it cannot. */
export function faultIn(line: string, english: string): string | null {
  if (line.length > LONGEST_LINE) return `it is over ${LONGEST_LINE} characters long.`;
  const given = valuesIn(english);
  let used: typeof given;
  try {
    used = valuesIn(line);
  } catch {
    return 'its braces are not as they should be. Compare it with the English. A plural needs an "other" form.';
  }
  for (const [name, asNumber] of used) {
    const offered = [...given.keys()].map((each) => `{${each}}`).join(', ');
    if (!given.has(name))
      return `there is no {${name}} in this line. It has ${offered || 'nothing in braces'}.`;
    if (asNumber && !given.get(name))
      return `{${name}} is not a number, so write it by itself in its braces.`;
  }
  return null;
}
