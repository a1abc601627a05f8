import type { Row } from '../../../show/wire/seat-view.ts';
import { Fit } from '../../ui/Fit.tsx';
import { KeyCap } from '../KeyCap.tsx';
import type { PageProps } from '../page.ts';
import './paper-number.css';

const MASK = '• • • • •';
const SIGNS: Record<Row['state'], string> = { open: '', current: '▸ ', right: '✓ ', used: '', lost: '✕ ' };

export function Secrets({ link, view }: PageProps) {
  const { desk, hidden, offers } = view;
  const paper = view.paper && <span class="secret-paper">{view.paper} on paper</span>;
  const shown = (text: string) => (hidden ? MASK : text);
  const also = desk.also.length > 0 && !hidden && <small>or {desk.also.join(', ')}</small>;
  const inWords = desk.word !== null || desk.rows.length > 0;
  if (!inWords) return <div class="secrets secrets-none" />;

  return (
    <section class="secrets" aria-label="The words">
      <div class="secrets-top">
        {desk.word !== null && (
          <div class="secret secret-word">
            <h3>
              {paper}
              {desk.wordLabel} {desk.answer === null && also}
            </h3>
            <Fit text={shown(desk.word)} />
          </div>
        )}
        {desk.answer !== null && (
          <div class={`secret ${desk.word === null ? 'secret-word' : 'secret-answer'}`}>
            <h3>
              {desk.word === null && paper}
              {desk.answerLabel} {also}
            </h3>
            <Fit text={shown(desk.answer)} />
          </div>
        )}
      </div>
      <ol class="rows">
        {desk.rows.map(({ text, state, action }, place) => (
          <li key={place} class={`row-${state}`}>
            {action ? (
              <button
                type="button"
                disabled={!offers[action]}
                onClick={() => link.tell({ type: 'key', action })}
              >
                <KeyCap link={link} action={action} /> {shown(text)}
              </button>
            ) : (
              SIGNS[state] + shown(text)
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
