import { useRef, useState } from 'preact/hooks';
import { isBed, labelOf } from '../../../media/audio/catalogue.ts';
import type { Link } from '../../../show/client/link.ts';
import type { SoundName, SoundState } from '../../../show/wire/sound.ts';
import { uploadSound } from './upload.ts';

interface PadProps {
  link: Link<'host'>;
  sound: SoundState;
  name: SoundName;
  attempt(work: () => unknown): Promise<boolean>;
}

/** One sound: play it, replace it with a file, or put the built-in one back. */
export function Pad({ link, sound, name, attempt }: PadProps) {
  const picker = useRef<HTMLInputElement>(null);
  const replace = useRef<HTMLButtonElement>(null);
  const [busy, setBusy] = useState(false);
  const label = labelOf(name);
  const own = sound.replacements[name];
  const playing = sound.audition === name;

  async function upload(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    setBusy(true);
    await attempt(() => uploadSound(link, name, file));
    setBusy(false);
    input.value = '';
  }

  function putBack() {
    // This button is about to go, and the keyboard's place would go with it.
    replace.current?.focus();
    void attempt(() => link.send({ type: 'sound-restore', sound: name }));
  }

  const source = own?.fault ? `File ${own.fault}` : (own?.fileName ?? 'Built in');
  return (
    <li class={`sound-pad ${own ? (own.fault ? 'faulty' : 'own') : ''}`}>
      <button
        type="button"
        class="sound-play"
        data-repeats={isBed(name) ? undefined : true}
        aria-pressed={isBed(name) ? playing : undefined}
        onClick={() =>
          attempt(() => link.send(playing ? { type: 'sound-stop' } : { type: 'sound-play', sound: name }))
        }
      >
        <span>{label}</span>
        <small title={own?.fileName}>{busy ? 'Matching its level…' : source}</small>
      </button>
      <div class="sound-file">
        <button
          type="button"
          ref={replace}
          aria-label={`Replace ${label}`}
          onClick={() => picker.current?.click()}
        >
          Replace
        </button>
        {own && (
          <button type="button" aria-label={`Put back the built-in ${label}`} onClick={putBack}>
            Put back
          </button>
        )}
      </div>
      <input
        ref={picker}
        type="file"
        accept="audio/*"
        hidden
        onChange={(event) => upload(event.currentTarget)}
      />
    </li>
  );
}
