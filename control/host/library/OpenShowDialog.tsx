import { useState } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import type { ShowFilePreview } from '../../../show/wire/library.ts';
import { Dialog, Problem, Switch } from '../../ui/parts.tsx';
import { usePreview } from './use-preview.ts';

function Listed({ heading, lines, tone }: { heading: string; lines: string[]; tone?: string }) {
  if (!lines.length) return null;
  return (
    <>
      <p class={tone}>{heading}</p>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );
}

export function OpenShowDialog({ link, file, onClose }: { link: Link; file: File; onClose(): void }) {
  const { preview, problem, busy, attempt } = usePreview<ShowFilePreview>(
    link,
    '/api/show-file/preview',
    file,
  );
  // Left alone, the show decides: the pots come in only where there are none.
  const [books, setBooks] = useState<boolean>();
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
          <Listed heading="On this computer it replaces:" lines={preview.replaces} tone="warn" />
          <Listed heading="Damaged, and left out:" lines={preview.damaged} tone="warn" />
          <Listed heading="It leaves as they are:" lines={preview.keeps} />
          <p class="soft">Its settings are put to use. Its packs are added, and none of yours is lost.</p>
          {preview.hasBooks && (
            <Switch
              label={
                preview.booksByDefault
                  ? 'Bring in its pots, champions and played words'
                  : "Replace this computer's pots, champions and played words too"
              }
              on={books ?? preview.booksByDefault}
              onChange={(on) => setBooks(on && preview.booksByDefault ? undefined : on)}
            />
          )}
        </>
      )}
      <Problem text={problem} />
      {preview && (
        <div class="words-buttons in-view">
          <button type="button" class="primary" disabled={busy} onClick={open}>
            Open the show
          </button>
        </div>
      )}
    </Dialog>
  );
}
