import type { Message, Say } from '../../show/wire/catalogue.ts';
import { initialOf } from '../../show/wire/letters.ts';
import type { Row } from '../../show/wire/seat-view.ts';
import { Fit } from '../ui/Fit.tsx';
import { messages } from './messages.ts';

/** A state is never told by colour alone. */
const MARKS: Record<Row['state'], { sign: string; said?: Message }> = {
  open: { sign: '' },
  current: { sign: '', said: messages.rowCurrent() },
  right: { sign: '✓', said: messages.rowRight() },
  used: { sign: '', said: messages.rowUsed() },
  lost: { sign: '×', said: messages.rowLost() },
};

const CARD_CLUES = 9;

interface Props {
  say: Say;
  rows: Row[];
  /** Shows a list of ten by initials alone. */
  initials?: boolean;
  covered?: boolean;
  /** Makes the open rows buttons. Numbers start from 1. */
  onPick?: (number: number) => void;
}

export function Rows({ say, rows, initials, covered, onPick }: Props) {
  if (!rows.length) return null;
  const layout = rows.length <= CARD_CLUES ? 'nine' : initials ? 'letters' : 'ten';
  return (
    <ol class={`rows rows-${layout}`}>
      {rows.map(({ text, state }, index) => {
        const { sign, said } = MARKS[state];
        const content = (
          <>
            {layout === 'nine' && <b class="number">{say(index + 1)}</b>}
            <Fit text={covered ? '• • •' : layout === 'letters' ? initialOf(text) : text} />
            {sign && <b aria-hidden="true">{sign}</b>}
            {said && <span class="unseen">{say(said)}</span>}
          </>
        );
        return (
          <li key={index} class={`is-${state}`}>
            {onPick && state === 'open' ? (
              <button type="button" class="row" onClick={() => onPick(index + 1)}>
                {content}
              </button>
            ) : (
              <div class="row">{content}</div>
            )}
          </li>
        );
      })}
      {Array.from({ length: CARD_CLUES - rows.length }, (_, index) => (
        <li key={rows.length + index} class="row-to-come" aria-hidden="true">
          <b class="number">{say(rows.length + index + 1)}</b>
        </li>
      ))}
    </ol>
  );
}
