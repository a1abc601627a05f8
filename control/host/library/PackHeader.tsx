import { useState } from 'preact/hooks';
import { describeContents } from '../../../show/games/material.ts';
import { COMMON_LANGUAGES, languageName } from '../../../show/wire/language-names.ts';
import type { PackSummary } from '../../../show/wire/library.ts';
import { download } from '../../ui/download.ts';
import { LanguageSelect } from '../../ui/LanguageSelect.tsx';
import { NameDialog } from './NameDialog.tsx';
import type { LibraryProps } from './shared.ts';
import { useOnce } from './use-once.ts';

const ORIGINS = { starter: 'Model-written · read-only', launch: 'From --pack · read-only' };

export function PackHeader({
  link,
  attempt,
  send,
  pack,
  onOpen,
}: LibraryProps & { pack?: PackSummary; onOpen(id: string): void }) {
  const [naming, setNaming] = useState<'rename' | 'copy'>();
  const { busy: exporting, once } = useOnce(attempt);
  if (!pack) return <h2 id="words-title">Every pack</h2>;

  const { id, name, origin } = pack;
  const rename = (to: string) => link.send({ type: 'rename-pack', pack: id, name: to });
  const copy = async (as: string) =>
    onOpen((await link.send<{ pack: string }>({ type: 'add-pack', name: as, copyOf: id })).pack);
  const save = (format: string) =>
    once(() =>
      download(link, `/api/library/export?${new URLSearchParams({ pack: id, format })}`, `${name}.${format}`),
    );
  function remove() {
    // Otherwise the next ticked pack would open, with its Delete under the pointer.
    onOpen(id);
    void send({ type: 'delete-pack', pack: id });
  }
  const stopNaming = () => setNaming(undefined);

  return (
    <header class="words-pack">
      <div>
        <h2 id="words-title">{name}</h2>
        {origin !== 'own' && <span class="tag">{ORIGINS[origin]}</span>}
      </div>
      <div class="line words-small">
        {origin === 'own' && (
          <button type="button" class="quiet" onClick={() => setNaming('rename')}>
            Rename
          </button>
        )}
        <button type="button" class="quiet" onClick={() => setNaming('copy')}>
          Duplicate pack
        </button>
        <button type="button" class="quiet" disabled={exporting} onClick={() => save('xlsx')}>
          Export XLSX
        </button>
        <button
          type="button"
          class="quiet"
          aria-label="Export CSV"
          disabled={exporting}
          onClick={() => save('csv')}
        >
          CSV
        </button>
        {origin === 'own' && (
          <button type="button" class="danger" onClick={remove}>
            Delete pack
          </button>
        )}
      </div>
      <p class="soft words-small words-about">
        {describeContents(pack)}
        {origin === 'own' ? (
          <LanguageSelect
            label="The pack’s language"
            tags={COMMON_LANGUAGES}
            value={pack.language}
            none="In the show’s language"
            onChange={(language) => send({ type: 'pack-language', pack: id, language: language || null })}
          />
        ) : (
          pack.language && ` · ${languageName(pack.language)}`
        )}
      </p>
      {naming === 'rename' && (
        <NameDialog title="Rename pack" name={name} onSave={rename} onClose={stopNaming} />
      )}
      {naming === 'copy' && (
        <NameDialog title="Duplicate pack" name={`Copy of ${name}`} onSave={copy} onClose={stopNaming} />
      )}
    </header>
  );
}
