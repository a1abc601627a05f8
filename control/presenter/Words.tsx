import type { Row } from '../../show/wire/seat-view.ts';
import { Fit } from '../ui/Fit.tsx';
import { isPicking } from './actions.ts';
import type { Props } from './props.ts';

export const MASK = '• • •';
const SIGNS: Record<Row['state'], string> = { open: '', current: '▸ ', right: '✓ ', used: '', lost: '✕ ' };

/** A tap covers them, for walking past the players. */
export function Words({ view, covered, onCover }: Props & { onCover(): void }) {
  const { word, wordLabel, answer, answerLabel, also } = view;
  const secrets = [
    { label: wordLabel, text: word },
    { label: answerLabel, text: answer },
  ].flatMap(({ label, text }) => (text === null ? [] : { label, text }));
  if (!secrets.length && !covered) return null;
  return (
    <button type="button" class={covered ? 'words covered' : 'words'} onClick={onCover}>
      {covered ? (
        'The words are covered. Tap to show them.'
      ) : (
        <>
          {secrets.map(({ label, text }, place) => (
            <span key={label} class={place ? 'secret secret-second' : 'secret secret-first'}>
              <small>{label}</small>
              <Fit text={text} />
            </span>
          ))}
          {also.length > 0 && <Fit class="also" text={`or ${also.join(', ')}`} />}
          <span class="unseen">Tap to cover the words.</span>
        </>
      )}
    </button>
  );
}

/** The list that the word belongs to. While one is to be picked, they are buttons instead. */
export function Rows({ view, covered, taps }: Props) {
  const { rows } = view;
  if (!rows.length || covered || (taps && isPicking(view))) return null;
  return (
    <ol class="rows" aria-label="The list">
      {rows.map(({ text, state }, place) => (
        <li key={place} class={`row-${state}`}>
          {SIGNS[state] + text}
        </li>
      ))}
    </ol>
  );
}
