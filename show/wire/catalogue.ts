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
