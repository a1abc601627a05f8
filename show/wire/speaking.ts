import { IntlMessageFormat } from 'intl-messageformat';
import type { Language, Message, MessageValue, Say } from './catalogue.ts';
import { messages } from './messages.ts';
import { formatMoney } from './money.ts';

/** Angle brackets are plain text here. */
export const parseLine = (line: string, tag: string): IntlMessageFormat =>
  new IntlMessageFormat(line, tag, {}, { ignoreTag: true });

export function speaking({ tag, lines }: Language): Say {
  const formats = new Map<string, IntlMessageFormat>();
  let lists: Intl.ListFormat | undefined;

  function say(value: MessageValue): string {
    if (typeof value === 'string') return value;
    if (typeof value === 'number') return formatMoney(value, '', tag);
    if ('id' in value) return sayMessage(value);
    if ('amount' in value)
      return value.unit === 'points'
        ? sayMessage(messages.points({ amount: Math.round(value.amount) }))
        : formatMoney(value.amount, value.unit, tag);
    lists ??= new Intl.ListFormat(tag);
    return lists.format(value);
  }

  function sayMessage({ id, english, values }: Message): string {
    // A number stays one, for the line's plural rules.
    const worded = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'number' ? value : say(value),
    ]);
    function format(line: string) {
      const parsed = formats.get(line) ?? parseLine(line, tag);
      formats.set(line, parsed);
      return parsed.format(Object.fromEntries(worded)) as string;
    }
    try {
      return format(lines[id] ?? english);
    } catch {
      // A producer's line may have been written for another version, and must not stop the show.
      return format(english);
    }
  }

  return Object.assign(say, { tag });
}
