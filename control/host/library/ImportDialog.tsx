import { useState } from 'preact/hooks';
import { describeCounts } from '../../../show/games/material.ts';
import {
  counted,
  type ImportPreview,
  WORD_FILE_BYTES,
  WORD_FILE_TOO_BIG,
} from '../../../show/wire/library.ts';
import { Dialog, Labelled, Problem } from '../../ui/parts.tsx';
import { ImportFindings } from './ImportFindings.tsx';
import { keep } from './kept.ts';
import { isLaunched, type LibraryProps } from './shared.ts';
import { PASTED } from './use-arrivals.ts';
import { usePreview } from './use-preview.ts';

const PLAY = {
  only: 'Play only this pack, in its order',
  too: 'Draw on it with the ticked packs',
  later: 'Keep it for later',
};

export function ImportDialog({
  link,
  library,
  file,
  onImported,
  onClose,
}: LibraryProps & { file: File; onImported(pack: string): void; onClose(): void }) {
  const path = `/api/library/preview?${new URLSearchParams({ name: file.name })}`;
  const tooBig = file.size > WORD_FILE_BYTES ? WORD_FILE_TOO_BIG : undefined;
  const { preview, problem, busy, attempt } = usePreview<ImportPreview>(link, path, file, tooBig);
  const [name, setName] = useState(file.name.replace(/\.\w+$/, '').slice(0, 80));
  const [into, setInto] = useState('');
  const ownPacks = library.packs.filter(({ origin }) => origin === 'own');
  // A first pack would be lost among the starter's hundreds. A later one joins whatever is ticked.
  const [play, setPlay] = useState(isLaunched(library) ? 'later' : ownPacks.length ? 'too' : 'only');
  const good = Object.values(preview?.counts ?? {}).reduce((sum, count) => sum + count, 0);

  function save(event: Event) {
    event.preventDefault();
    void attempt(async () => {
      const command = {
        type: 'import-words',
        preview: preview?.id,
        play,
        skipErrors: true,
        ...(into ? { into } : { name }),
      };
      onImported((await link.send<{ pack: string }>(command)).pack);
      if (file.name === PASTED && !preview?.badRows) keep(PASTED, undefined);
      onClose();
    });
  }

  return (
    <Dialog title={`Import ${file.name}`} onClose={onClose}>
      <form class="stack words-import" onSubmit={save}>
        <p role="status">
          {!preview && busy && 'Reading…'}
          {preview && good > 0 && <b class="good">Ready: {describeCounts(preview.counts)}. </b>}
          {preview && preview.badRows > 0 && (
            <b class="bad">{counted(preview.badRows, ['row has', 'rows have'])} errors. </b>
          )}
          {(preview || !busy) && <span class="soft">Nothing has been saved.</span>}
        </p>
        {preview && <ImportFindings preview={preview} />}
        <Problem text={problem} />
        {good > 0 && (
          <div class="words-buttons">
            <Labelled label="Save in">
              <select value={into} onChange={(event) => setInto(event.currentTarget.value)}>
                <option value="">A new pack</option>
                {ownPacks.map((pack) => (
                  <option key={pack.id} value={pack.id}>
                    {pack.name}
                  </option>
                ))}
              </select>
            </Labelled>
            {!into && (
              <Labelled label="Name">
                <input
                  value={name}
                  maxLength={80}
                  required
                  onInput={(event) => setName(event.currentTarget.value)}
                />
              </Labelled>
            )}
            {!isLaunched(library) && (
              <Labelled label="Then">
                <select value={play} onChange={(event) => setPlay(event.currentTarget.value)}>
                  {Object.entries(PLAY).map(([value, label]) => (
                    <option key={value} value={value}>
                      {label}
                    </option>
                  ))}
                </select>
              </Labelled>
            )}
            <button type="submit" class="primary" disabled={busy}>
              Import {counted(good, preview?.badRows ? ['good row', 'good rows'] : ['item', 'items'])}
            </button>
          </div>
        )}
      </form>
    </Dialog>
  );
}
