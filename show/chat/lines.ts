import type { Message } from '../wire/catalogue.ts';
import { messages as m } from './messages.ts';

export const UNKNOWN = '???';

const SIGNS: Partial<Record<string, string>> = {
  current: '◀',
  right: '✓',
  guessed: '✓',
  used: '✕',
  lost: '✕',
  missed: '✕',
  passed: '»',
};

/** A numbered list, with a sign after each entry whose state has one. */
export const numbered = (rows: { text: string; state?: string }[]): Message[] =>
  rows.map(({ text, state = '' }, index) => {
    const [row, sign] = [{ place: index + 1, text }, SIGNS[state]];
    return sign ? m.markedRow({ ...row, sign }) : m.row(row);
  });

/** Null until the room may see it. */
export const answerLine = (answer: string | null): Message => m.answer({ answer: answer ?? UNKNOWN });

const ZERO_WIDTH_SPACE = '\u200b';
const fullWidth = (mark: string) => String.fromCharCode(mark.charCodeAt(0) + 0xfee0);

/** One line that a chat shows as it stands: no mention, command, link, emoji code or formatting. */
export const inert = (line: string): string =>
  line
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ')
    .trim()
    .replace(/^[/!.?+>#-]|^\$(?!\d)|[*_~`|[\\]/g, fullWidth)
    .replace(/[@#<]|:(?=\S)/g, `$&${ZERO_WIDTH_SPACE}`);
