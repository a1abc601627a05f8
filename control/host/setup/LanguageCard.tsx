import { useState } from 'preact/hooks';
import { COMMON_LANGUAGES, type LinesImport, languageName } from '../../../show/wire/language-names.ts';
import { isEnglish } from '../../../show/wire/letters.ts';
import { counted } from '../../../show/wire/library.ts';
import { confirmed } from '../../ui/ask.tsx';
import { download } from '../../ui/download.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { useAttempt, useFeed } from '../../ui/hooks.ts';
import { LanguageSelect } from '../../ui/LanguageSelect.tsx';
import { Card, Problem } from '../../ui/parts.tsx';
import { useOnce } from '../library/use-once.ts';
import type { PageProps } from '../page.ts';

const lines = (count: number) => counted(count, ['line', 'lines']);

export function LanguageCard({ link }: PageProps) {
  const [tag, offered = []] = [useFeed(link, 'language')?.tag, useFeed(link, 'languages')];
  const [imported, setImported] = useState<LinesImport>();
  const [toSave, setToSave] = useState<string>();
  const { problem, attempt } = useAttempt();
  const { once } = useOnce(attempt);
  const chosen = offered.find((language) => language.tag === tag);
  if (!tag || !chosen) return null;
  const tags = offered.map((language) => language.tag);

  function choose(language: string) {
    setImported(undefined);
    return link.send({ type: 'language', language });
  }

  const save = (language = tag) =>
    download(link, `/api/lines?format=xlsx&language=${language}`, `Lines in ${languageName(language)}.xlsx`);

  async function open(file: File | undefined) {
    if (!file) return;
    setImported(undefined);
    const result: LinesImport = await (await link.api('/api/lines', { method: 'POST', body: file })).json();
    await choose(result.tag);
    setImported(result);
  }

  async function remove(language: string) {
    const text = 'This cannot be undone, so save them first if you may want them again.';
    if (!(await confirmed(`Remove your lines in ${languageName(language)}?`, text, 'Remove them'))) return;
    await link.send({ type: 'remove-lines', language });
    setImported(undefined);
  }

  return (
    <Card title="Language">
      <div class="line">
        <LanguageSelect
          label="The show’s language"
          tags={tags}
          value={tag}
          onChange={(language) => attempt(() => choose(language))}
        />
        <span class="soft">
          For the stage, the stream, phones, printed cards and your script.
          {chosen.builtIn && !isEnglish(tag) && ' It is model-translated, so read it through before a show.'}
          {chosen.ownLines > 0 && ` Your own wording: ${lines(chosen.ownLines)}.`}
        </span>
      </div>
      <details>
        <summary>Reword a line, or add a language</summary>
        <p class="soft">Save the lines, change the last column in a spreadsheet, and import the file.</p>
        <div class="line">
          <LanguageSelect
            label="Lines to save"
            tags={[...tags, ...COMMON_LANGUAGES]}
            value={toSave ?? tag}
            onChange={setToSave}
          />
          <button type="button" onClick={() => once(() => save(toSave))}>
            Save the lines
          </button>
          <FileButton
            label="Import lines"
            accept=".xlsx,.csv,.tsv,.txt"
            onFiles={([file]) => once(() => open(file))}
          />
          {chosen.ownLines > 0 && (
            <button type="button" class="danger" onClick={() => attempt(() => remove(tag))}>
              Remove my lines
            </button>
          )}
        </div>
      </details>
      <Problem text={problem} />
      {imported && (
        <p role="status">
          <b class="good">
            The show is in {languageName(imported.tag)}, with {lines(imported.ownLines)} of your own.{' '}
          </b>
          {imported.missing > 0 && <span class="warn">Still in English: {lines(imported.missing)}. </span>}
          <span class="warn">{imported.warnings.join(' ')}</span>
        </p>
      )}
    </Card>
  );
}
