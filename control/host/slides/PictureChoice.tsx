import { useRef, useState } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import type { MediaPath } from '../../../show/wire/production.ts';
import { PICTURE_FILES } from './upload.ts';

interface PictureChoiceProps {
  link: Link;
  /** As in "the logo of Acme". */
  what: string;
  empty: string;
  path: MediaPath | null;
  disabled?: boolean;
  choose(file: File): Promise<unknown>;
  remove(): void;
}

/** A small picture that is also the button for choosing another. */
export function PictureChoice({ link, what, empty, path, disabled, choose, remove }: PictureChoiceProps) {
  const picker = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  async function take(input: HTMLInputElement) {
    const file = input.files?.[0];
    setBusy(true);
    if (file) await choose(file);
    setBusy(false);
    input.value = '';
  }
  return (
    <div class="material-picture">
      <button
        type="button"
        aria-label={`Choose ${what}`}
        disabled={disabled || busy}
        onClick={() => picker.current?.click()}
      >
        {busy ? 'Adding…' : path ? <img src={link.fileUrl(path)} alt="" loading="lazy" /> : empty}
      </button>
      {path && (
        <button type="button" aria-label={`Remove ${what}`} title="Remove the picture" onClick={remove}>
          ×
        </button>
      )}
      <input
        ref={picker}
        type="file"
        hidden
        accept={PICTURE_FILES}
        onChange={(event) => take(event.currentTarget)}
      />
    </div>
  );
}
