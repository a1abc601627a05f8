import { useState } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import type { ShowFilePreview } from '../../../show/wire/library.ts';
import { Dialog, Problem, Switch } from '../../ui/parts.tsx';
import { usePreview } from './use-preview.ts';

export function OpenShowDialog({ link, file, onClose }: { link: Link; file: File; onClose(): void }) {
  const { preview, problem, busy, attempt } = usePreview<ShowFilePreview>(
    link,
    '/api/show-file/preview',
    file,
  );
  const [books, setBooks] = useState(false);
  const open = () =>
    attempt(() => link.send({ type: 'open-show-file', preview: preview?.id, books }).then(onClose));
  return (
    <Dialog title={`Open ${file.name}`} onClose={onClose}>
      {!preview && busy && <p role="status">Checking…</p>}
      {preview && (
        <>
          <p>
            Saved on{' '}
            {new Date(preview.saved).toLocaleString(undefined, { dateStyle: 'long', timeStyle: 'short' })}. It
            holds:
          </p>
          <ul>
            {preview.holds.map((line) => (
              <li key={line}>{line}</li>
            ))}
            {preview.hasBooks && <li>Pots, champions and what has been played</li>}
          </ul>
          <p class="soft">
            Its settings take the place of this computer's. Its packs are added, and none of yours is lost.
          </p>
          {preview.hasBooks && (
            <Switch
              label="Replace this computer's pots, champions and played words too"
              on={books}
              onChange={setBooks}
            />
          )}
        </>
      )}
      <Problem text={problem} />
      {preview && (
        <div class="words-buttons">
          <button type="button" class="primary" disabled={busy} onClick={open}>
            Open the show
          </button>
        </div>
      )}
    </Dialog>
  );
}
