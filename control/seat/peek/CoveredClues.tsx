import { useEffect, useState } from 'preact/hooks';
import type { Say } from '../../../show/wire/catalogue.ts';
import type { Row } from '../../../show/wire/seat-view.ts';
import { Rows } from '../Rows.tsx';
import { messages } from './messages.ts';
import './peek.css';

interface Props {
  say: Say;
  rows: Row[];
  covered: boolean;
  onHold(): void;
  onPick(number: number): void;
}

/** A press on a clue shows the card and chooses that clue. Only the button gives it, so none is given unseen. */
export function CoveredClues({ say, rows, covered, onHold, onPick }: Props) {
  const [chosen, setChosen] = useState(0);
  useEffect(() => setChosen(0), [JSON.stringify(rows)]);
  const marked = rows.map((row, index): Row => (index + 1 === chosen ? { ...row, state: 'current' } : row));
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears presses on the clues inside it
    <div class="covered-clues" onContextMenu={(event) => event.preventDefault()}>
      <div class="covered-rows" onPointerDown={onHold}>
        <Rows say={say} rows={marked} covered={covered} onPick={setChosen} />
      </div>
      <div class="choices">
        <button type="button" class="primary" disabled={!chosen} onClick={() => onPick(chosen)}>
          {say(chosen ? messages.giveClue({ number: chosen }) : messages.chooseClue())}
        </button>
      </div>
    </div>
  );
}
