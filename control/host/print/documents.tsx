import type { ComponentChild } from 'preact';
import type {
  CardRun,
  Deck,
  PrintedCard,
  PrintedWords,
  RunningOrderEntry,
} from '../../../show/games/game-material.ts';
import { byKind, GAME_MATERIAL, KINDS, MATERIAL, materialFor } from '../../../show/games/material.ts';
import type { Message, Say } from '../../../show/wire/catalogue.ts';
import type { Counts } from '../../../show/wire/library.ts';
import type { Kind } from '../../../show/wire/material.ts';
import { chunk, type ToPrint } from '../../../show/wire/print.ts';
import { Fit } from '../../ui/Fit.tsx';
import { printed } from './messages.ts';

const ENTRIES_A_SHEET = 8;
const CARDS_A_ROW = 2;

export interface Printable {
  name: Message;
  about: string;
  kinds: Kind[];
  usualCounts(format: string): Counts;
  sheets(material: ToPrint, say: Say): ComponentChild[];
}

export const RUNNING_ORDER: Printable = {
  name: printed.runningOrder(),
  about: 'For the host alone: every answer and password, in the order that they will be dealt.',
  kinds: KINDS,
  usualCounts: (format) => byKind((kind) => materialFor(format)?.runningOrderCounts[kind] ?? 0),
  sheets(material, say) {
    const entries = KINDS.flatMap((kind) => MATERIAL[kind].runningOrder(material[kind]));
    return chunk(entries, ENTRIES_A_SHEET).map((some, sheet) => (
      <div key={sheet} class="paper-order">
        {some.map((entry, index) => (
          <RunningOrderRow key={index} entry={entry} say={say} />
        ))}
      </div>
    ));
  },
};

const printableDeck = ({ runs, ...deck }: Deck): Printable => ({
  ...deck,
  usualCounts: () => byKind((kind) => MATERIAL[kind].usualPrintCount),
  sheets: (material, say) => runs(material).flatMap((run) => cardSheets(run, say)),
});

export const DOCUMENTS = [RUNNING_ORDER, ...GAME_MATERIAL.flatMap(({ decks }) => decks.map(printableDeck))];

function RunningOrderRow({ entry, say }: { entry: RunningOrderEntry; say: Say }) {
  const { label, title, note = '', list, footnote } = entry;
  return (
    <div class="paper-entry">
      <div class="paper-answer">
        <span class="paper-label">{say(label)}</span>
        <Fit text={say(title)} />
        <Fit class="paper-note" text={say(note)} />
      </div>
      <div class="paper-body">
        <WordGrid {...list} columns={5} say={say} />
        {footnote !== undefined && <Fit class="paper-note" text={say(footnote)} />}
      </div>
    </div>
  );
}

const cardSheets = ({ cards, rowsPerSheet: rows }: CardRun, say: Say) =>
  chunk(cards, rows * CARDS_A_ROW).map((some, sheet) => (
    <div key={sheet} class="paper-cards" style={{ gridTemplateRows: `repeat(${rows}, minmax(0, 1fr))` }}>
      {some.map((card, index) => (
        <PaperCard key={index} card={card} say={say} />
      ))}
      <CutMarks rows={rows} />
    </div>
  ));

function PaperCard({ card: { label, word, list, place }, say }: { card: PrintedCard; say: Say }) {
  return (
    <div class="paper-card">
      <span class="paper-label">{say(label)}</span>
      {word && <Fit class={list ? 'paper-word paper-heading' : 'paper-word'} text={word} />}
      {list && <WordGrid {...list} columns={2} say={say} />}
      <span class="paper-place">{say(place)}</span>
    </div>
  );
}

/** Each cut is marked beyond both of its ends, so that no line is left on a card. */
function CutMarks({ rows }: { rows: number }) {
  const cuts = (count: number) =>
    Array.from({ length: count + 1 }, (_, index) => `${(100 * index) / count}%`);
  return (
    <>
      {cuts(CARDS_A_ROW).map((left) => (
        <i key={left} class="cut cut-down" style={{ left }} />
      ))}
      {cuts(rows).map((top) => (
        <i key={`${top} across`} class="cut cut-across" style={{ top }} />
      ))}
    </>
  );
}

function WordGrid({ words, numbers, notes, columns, say }: PrintedWords & { columns: number; say: Say }) {
  return (
    <ol class="paper-words" style={{ '--columns': columns, '--rows': Math.ceil(words.length / columns) }}>
      {words.map((word, index) => (
        <li key={index} class={notes && 'paper-noted'}>
          {numbers && <b>{numbers[index]}</b>}
          <Fit text={word} />
          {notes && <Fit class="paper-spares" text={say(notes[index] ?? '')} />}
        </li>
      ))}
    </ol>
  );
}
