import * as z from 'zod';
import { DEFAULT_FORMAT, FORMATS } from '../../../show/games/definitions.ts';
import { MAX_JUDGED } from '../../../show/wire/advice.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { Format } from '../../../show/wire/terms.ts';
import { parseOrRefuse } from '../commands.ts';
import { languageField } from '../language/languages.ts';
import type { Library } from '../library/library.ts';
import type { Parts } from '../parts.ts';
import type { Judge } from './judge.ts';

const MAX_ALTERNATIVES = 20;

const languageQuery = z.object({ language: languageField.optional() });

export function judgeService(
  parts: Parts<'route' | 'rulesFor' | 'show'>,
  library: Library,
  judge: Judge,
): void {
  function languageInPlay(): string {
    const item = parts.show.drawn();
    return item ? (item.language ?? 'en') : library.language;
  }

  parts.route({
    path: '/api/judge',
    async run({ query }) {
      const rules = parts.rulesFor(formatIn(query));
      const word = checked('word', query.get('word'));
      if (query.has('clue') === query.has('guess'))
        throw new Refusal(400, 'Give a clue or a guess: one of the two.');
      const kind = query.has('clue') ? 'clue' : 'guess';
      const said = checked(kind, query.get(kind));
      const also = query.getAll('also').map((text) => checked('alternative', text));
      if (also.length > MAX_ALTERNATIVES)
        throw new Refusal(400, `Give ${MAX_ALTERNATIVES} alternatives at most.`);

      const { language = languageInPlay() } = parseOrRefuse(languageQuery, Object.fromEntries(query));
      await judge.ready();
      return kind === 'clue'
        ? judge.clue(word, said, { oppositesBanned: rules.oppositesLegal === false, language })
        : judge.guess([word, ...also], said, { friendly: rules.friendlyMatching === true, language });
    },
  });
}

function formatIn(query: URLSearchParams): Format {
  const name = query.get('format') ?? DEFAULT_FORMAT;
  const format = FORMATS.find((known) => known === name);
  if (!format) throw new Refusal(400, `There is no format "${name}". Choose from ${FORMATS.join(', ')}.`);
  return format;
}

function checked(name: string, text: string | null): string {
  if (!text?.trim()) throw new Refusal(400, `The ${name} is missing.`);
  if (text.length > MAX_JUDGED) throw new Refusal(400, `The ${name} is over ${MAX_JUDGED} characters long.`);
  return text;
}
