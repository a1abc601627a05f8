import { decodeHTMLStrict } from 'entities/decode';

const TAG =
  /<\/?(b|i|u|s|a|p|em|strong|span|font|div|br|ul|ol|li|code|mark|small|sub|sup|h[1-6])(?: [^<>]{0,200})?\/?>/gi;
const BREAKS = /^(?:br|p|div|li)$/i;
/** Only round whole words, so that M*A*S*H and ice_cream_cone are left alone. */
const EMPHASIS =
  /(?<![\p{L}\p{N}*_`\u2060])(\*{1,3}|_{1,3}|`)(?![\s\u2060])([^*_`]{1,200})(?<!\s)\1(?![\p{L}\p{N}*_`])/gu;
const LINK = /\[(?!\u2060)([^[\]]{1,200})\]\(https?:[^()\s]{1,500}\)|\[sound:[^[\]]{1,200}\]/g;
export const ENTITY = /&(#\d{1,7}|#x[\da-f]{1,6}|[a-z]{2,7});/gi;

export const mayHoldMarkup = (text: string): boolean => /[<&*_`[]/.test(text);

/** Takes off Markdown's emphasis and links, simple HTML, and Anki's sounds. An HTML heading becomes a Markdown one. */
export const withoutMarkup = (text: string): string =>
  text
    .replace(/^<h[1-6]>/i, '# ')
    .replace(TAG, (_, name: string) => (BREAKS.test(name) ? ' ' : ''))
    .replace(LINK, '$1')
    .replace(EMPHASIS, '$2')
    .replace(ENTITY, (entity) => decodeHTMLStrict(entity));

export const hasTags = (text: string): boolean => text.search(TAG) >= 0;

export const isBold = (text: string): boolean => /^\s*(?:\*\*|__|<b>|<strong>)/i.test(text);

/** Whether there is markup of a sort that is not taken off. */
export const keepsMarkup = (text: string): boolean => /<\/?[a-z][^<>]{0,200}>|\*\*|\{\{/i.test(text);

/** For export. A word joiner cannot be seen, keeps text from being read as markup, and is taken out. */
export const keptFromMarkup = (text: string): string =>
  mayHoldMarkup(text) && withoutMarkup(text) !== text ? text.replace(/[<&*_`[]/g, '$&\u2060') : text;
