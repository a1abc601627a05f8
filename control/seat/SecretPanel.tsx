import { useEffect, useState } from 'preact/hooks';
import type { Say } from '../../show/wire/catalogue.ts';
import type { Secret } from '../../show/wire/seat-view.ts';
import { Fit } from '../ui/Fit.tsx';
import { messages } from './messages.ts';
import { CoveredClues } from './peek/CoveredClues.tsx';
import { Rows } from './Rows.tsx';

interface Props {
  say: Say;
  secret: Secret;
  /** The words are drawn only while the plate is held down. */
  peek?: boolean;
  onPick?: (number: number) => void;
}

function useHold() {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    const release = () => setHeld(false);
    const endings = ['pointerup', 'pointercancel', 'keyup', 'blur'];
    for (const name of endings) window.addEventListener(name, release);
    return () => {
      for (const name of endings) window.removeEventListener(name, release);
    };
  }, []);
  return { held, hold: () => setHeld(true) };
}

export function SecretPanel({ say, secret, peek, onPick }: Props) {
  const { held, hold } = useHold();
  const covered = Boolean(peek) && !held;
  const face = (
    <>
      <span class="label">{secret.label}</span>
      <Fit class="word" text={covered ? say(messages.holdToPeek()) : secret.word} />
    </>
  );
  return (
    <section
      class={secret.rows.length ? 'secret with-rows' : 'secret'}
      aria-label={say(messages.giverOnly())}
    >
      {peek ? (
        <button
          type="button"
          class={covered ? 'plate covered' : 'plate'}
          onPointerDown={hold}
          onKeyDown={({ key }) => (key === 'Enter' || key === ' ') && hold()}
          onContextMenu={(event) => event.preventDefault()}
        >
          {face}
        </button>
      ) : (
        <div class="plate">{face}</div>
      )}
      {peek && onPick ? (
        <CoveredClues say={say} rows={secret.rows} covered={covered} onHold={hold} onPick={onPick} />
      ) : (
        <Rows say={say} rows={secret.rows} covered={covered} onPick={onPick} />
      )}
    </section>
  );
}
