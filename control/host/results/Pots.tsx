import { useState } from 'preact/hooks';
import { formatMoney } from '../../../show/wire/money.ts';
import type { PotRow } from '../../../show/wire/reports.ts';
import { type Column, PagedTable } from './PagedTable.tsx';
import { when } from './when.ts';

const OUTCOMES = { won: 'Won', missed: 'Not won', corrected: 'Corrected' };

const money = (heading: string, field: 'before' | 'paid' | 'after'): Column<PotRow> => ({
  heading,
  numeric: true,
  cell: (row) => formatMoney(row[field], row.unit),
});

const COLUMNS: Column<PotRow>[] = [
  { heading: 'Game started', cell: ({ started }) => when(started) },
  { heading: 'Player', cell: ({ player }) => <b>{player}</b> },
  {
    heading: 'Outcome',
    cell: ({ outcome }) => <span class={outcome === 'won' ? 'tag good' : 'tag'}>{OUTCOMES[outcome]}</span>,
  },
  money('Pot before', 'before'),
  money('Paid', 'paid'),
  money('Pot after', 'after'),
];

export function Pots({ rows, potNames }: { rows: PotRow[]; potNames: Record<string, string> }) {
  const nameOf = ({ game, pot }: PotRow) => `${game}: ${potNames[pot] ?? pot}`;
  const [chosen, setChosen] = useState('');
  const latestFirst = [...rows].reverse();
  const names = [...new Set(latestFirst.map(nameOf))];
  const shown = names.includes(chosen) ? chosen : names[0];
  return (
    <>
      {names.length > 0 && (
        <div class="line">
          {names.sort().map((name) => (
            <button key={name} type="button" aria-pressed={name === shown} onClick={() => setChosen(name)}>
              {name}
            </button>
          ))}
        </div>
      )}
      <PagedTable
        key={shown}
        label="Pots"
        columns={COLUMNS}
        rows={latestFirst.filter((row) => nameOf(row) === shown)}
        empty="No pot has been played for yet."
      />
    </>
  );
}
