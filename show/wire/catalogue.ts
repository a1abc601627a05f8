import { IntlMessageFormat } from 'intl-messageformat';
import { formatMoney } from './money.ts';

export interface Money {
  amount: number;
  unit: string;
}

/** A list is joined with the language's "and". A string is users' text, and is shown as it is. */
export type MessageValue = string | number | Money | Message | readonly string[];

/** Something that the room, a player or the host's script says, not yet in any language. */
export interface Message {
  id: string;
  /** In ICU MessageFormat. */
  english: string;
  values: Record<string, MessageValue>;
}

/** A language's lines by id. Where one is missing, the English is used. */
export interface Language {
  tag: string;
  lines: Record<string, string>;
}

export const ENGLISH: Language = { tag: 'en', lines: {} };

export type Messages<Name extends string> = Record<Name, (values?: Message['values']) => Message>;

/** One part of the catalogue. Each `messages.ts` holds one, and a line's id is `part.name`. */
export function defineMessages<Name extends string>(
  part: string,
  lines: Record<Name, string>,
): Messages<Name> {
  const makers = Object.entries<string>(lines).map(([name, english]) => [
    name,
    (values = {}): Message => ({ id: `${part}.${name}`, english, values }),
  ]);
  return Object.fromEntries(makers);
}

/** Puts a value into words. */
export type Say = ((value: MessageValue) => string) & { readonly tag: string };

export function speaking({ tag, lines }: Language): Say {
  const formats = new Map<string, IntlMessageFormat>();
  let lists: Intl.ListFormat | undefined;

  function say(value: MessageValue): string {
    if (typeof value === 'string') return value;
    if (typeof value === 'number') return formatMoney(value, '', tag);
    if ('amount' in value) return formatMoney(value.amount, value.unit, tag);
    if ('id' in value) return sayMessage(value);
    lists ??= new Intl.ListFormat(tag);
    return lists.format(value);
  }

  function sayMessage({ id, english, values }: Message): string {
    const format =
      formats.get(id) ?? new IntlMessageFormat(lines[id] ?? english, tag, {}, { ignoreTag: true });
    formats.set(id, format);
    // A number stays one, for the line's plural rules.
    const worded = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'number' ? value : say(value),
    ]);
    return format.format(Object.fromEntries(worded)) as string;
  }

  return Object.assign(say, { tag });
}
