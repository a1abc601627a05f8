import type { Billing } from '../../wire/boards.ts';
import type { Message, MessageValue } from '../../wire/catalogue.ts';
import { messages as m } from '../plan/messages.ts';

export type Sentence = Message | string | false | null | undefined;

/** Those that there are, one after another. */
export const sentences = (...parts: Sentence[]): Message | string =>
  parts.reduce<Message | string>(
    (first, second) => (first && second ? m.sentences({ first, second }) : first || second || ''),
    '',
  );

export const teamInWords = ({ name, people }: Billing): MessageValue =>
  name ? m.namedTeam({ name, people }) : people;
