import { formatMoney, isPoints } from '../../../show/wire/money.ts';
import type { PayoutRow } from '../../../show/wire/reports.ts';
import { type Column, PagedTable } from './PagedTable.tsx';

const isMoney = ({ unit }: PayoutRow) => !isPoints(unit);

const COLUMNS: Column<PayoutRow>[] = [
  { heading: 'Name', cell: ({ name, partner }) => <b>{partner ? `${name} and ${partner}` : name}</b> },
  { heading: 'Games', numeric: true, cell: ({ games }) => games },
  { heading: 'Wins', numeric: true, cell: ({ wins }) => wins },
];

/** Each is shown only if some row has something to put in it. */
const WINNINGS: [has: (row: PayoutRow) => boolean, Column<PayoutRow>][] = [
  [
    (row) => !isMoney(row),
    { heading: 'Scored', numeric: true, cell: ({ amount, unit }) => formatMoney(amount, unit) },
  ],
  [
    isMoney,
    {
      heading: 'To pay',
      numeric: true,
      cell: ({ amount, unit }) => <b class="warn">{formatMoney(amount, unit)}</b>,
    },
  ],
  [
    ({ prizes }) => Boolean(prizes),
    { heading: 'Prizes', cell: ({ prizes }) => <b class="warn">{prizes}</b> },
  ],
];

export function Payouts({ rows }: { rows: PayoutRow[] }) {
  const totals = new Map<string, number>();
  for (const { unit, amount } of rows.filter(isMoney)) totals.set(unit, (totals.get(unit) ?? 0) + amount);
  const winnings = WINNINGS.filter(([has]) => rows.some(has)).map(
    ([has, column]): Column<PayoutRow> => ({ ...column, cell: (row) => has(row) && column.cell(row) }),
  );
  return (
    <>
      {totals.size > 0 && (
        <p class="results-totals">
          <span class="soft">In all</span>
          {[...totals].map(([unit, amount]) => (
            <b key={unit}>{formatMoney(amount, unit)}</b>
          ))}
        </p>
      )}
      <PagedTable
        label="Payouts"
        columns={[...COLUMNS, ...winnings]}
        rows={rows}
        empty="Nobody has played for money yet."
      />
    </>
  );
}
