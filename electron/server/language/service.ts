import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { builtInLines, type Lines } from '../../../media/languages/built-in.ts';
import { messages } from '../../../show/evening/messages.ts';
import type { Say } from '../../../show/wire/catalogue.ts';
import { type LinesImport, languageName } from '../../../show/wire/language-names.ts';
import { isEnglish } from '../../../show/wire/letters.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { SCREENS, SEATS } from '../../../show/wire/terms.ts';
import { parseOrRefuse } from '../commands.ts';
import { formatOf, sheetReply } from '../library/sheet-reply.ts';
import type { RunJob } from '../library/worker.ts';
import type { Parts } from '../parts.ts';
import type { ShowFileSection } from '../show-file/section.ts';
import { type Languages, languageField, type StoredLanguages } from './languages.ts';
import { languageSection } from './show-file-section.ts';

const MOST_LANGUAGES = 20;

const fields = z.object({ language: languageField });

/** `redraw` lines the words up again, since some follow the show's language. */
export function languageService(
  parts: Parts<'command' | 'feed' | 'options' | 'refresh' | 'route' | 'send' | 'show'>,
  languages: Languages,
  runJob: RunJob,
  redraw: () => Promise<void>,
): ShowFileSection {
  const { store } = languages;
  const english = async (): Promise<Lines> =>
    JSON.parse(await readFile(join(parts.options.distDir, 'node', 'english.json'), 'utf8'));

  function tellScreens(): void {
    parts.feed('language', languages.language, SCREENS);
    parts.feed('languages', languages.offered);
  }

  function changed(): Promise<void> {
    tellScreens();
    parts.refresh();
    return redraw();
  }

  /** A seat that nobody has typed a name in is called so in the new language. */
  function renameEmptySeats(before: Say): void {
    const { players } = parts.show.order().next;
    const renamed = SEATS.flatMap((seat, index) => {
      const unnamed = messages.player({ number: index + 1 });
      const name = languages.say(unnamed).slice(0, 60);
      return players[seat] === before(unnamed) && players[seat] !== name && name.trim() ? [[seat, name]] : [];
    });
    if (renamed.length) parts.send({ type: 'lineup', players: Object.fromEntries(renamed) });
  }

  function keep(change: Partial<StoredLanguages>): Promise<void> {
    const before = languages.say;
    store.set({ ...store.value, ...change });
    renameEmptySeats(before);
    return changed();
  }

  parts.command('language', {
    fields,
    run({ language }) {
      if (languages.has(language)) return keep({ chosen: language });
      const offered = languages.offered.map(({ tag }) => tag).join(', ');
      throw new Refusal(
        400,
        `The show has no lines in ${languageName(language)}. Choose from ${offered}, or add it on the Set-up page.`,
      );
    },
  });

  parts.command('remove-lines', {
    fields,
    run({ language }) {
      const { [language]: removed, ...own } = store.value.own;
      if (!removed) throw new Refusal(409, `There are no lines of your own in ${languageName(language)}.`);
      const gone = language === languages.tag && !Object.keys(builtInLines(language)).length;
      return keep({ own, ...(gone && { chosen: 'en' }) });
    },
  });

  parts.route({
    path: '/api/lines',
    async run({ query }) {
      const { language: tag } = parseOrRefuse(fields, { language: query.get('language') ?? languages.tag });
      const input = {
        tag,
        own: store.value.own[tag] ?? {},
        english: await english(),
        format: formatOf(query),
      };
      return sheetReply(await runJob('writeLines', input), `lines-${tag}`, input.format);
    },
  });

  parts.route({
    path: '/api/lines',
    method: 'POST',
    async run({ body }): Promise<LinesImport> {
      const originals = await english();
      const { tag, lines, warnings } = await runJob('readLines', { bytes: body, english: originals });
      const { [tag]: before, ...others } = store.value.own;
      if (!before && Object.keys(others).length >= MOST_LANGUAGES)
        throw new Refusal(
          409,
          `There is room for your own lines in ${MOST_LANGUAGES} languages. Remove some first.`,
        );
      const kept = Object.entries({ ...before, ...lines }).filter(
        (entry): entry is [string, string] => !!entry[1],
      );
      const said = { ...builtInLines(tag), ...Object.fromEntries(kept) };
      if (!isEnglish(tag) && !Object.keys(said).length)
        throw new Refusal(400, `The column for ${languageName(tag)} is empty. Write the lines in it.`);
      await keep({ own: kept.length ? { ...others, [tag]: Object.fromEntries(kept) } : others });
      const missing = isEnglish(tag) ? 0 : Object.keys(originals).filter((id) => !said[id]).length;
      return { tag, ownLines: kept.length, missing, warnings };
    },
  });

  tellScreens();
  return languageSection(store, () => void changed());
}
