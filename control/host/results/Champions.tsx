import { formatMoney } from '../../../show/wire/money.ts';
import type { ChampionRow } from '../../../show/wire/reports.ts';
import { type Column, PagedTable } from './PagedTable.tsx';
import { when } from './when.ts';

const STATUS = { reigning: 'Reigning', beaten: 'Beaten', retired: 'Retired unbeaten' };

const COLUMNS: Column<ChampionRow>[] = [
  { heading: 'Champion', cell: ({ name }) => <b>{name}</b> },
  { heading: 'Game', cell: ({ game }) => game },
  { heading: 'First win', cell: ({ firstWin }) => when(firstWin) },
  { heading: 'Last win', cell: ({ lastWin }) => when(lastWin) },
  {
    heading: 'Status',
    cell: ({ status }) => <span class={status === 'reigning' ? 'tag good' : 'tag'}>{STATUS[status]}</span>,
  },
  { heading: 'Wins', numeric: true, cell: ({ wins }) => wins },
  {
    heading: 'Total',
    numeric: true,
    cell: ({ total, unit }) => <b class="warn">{formatMoney(total, unit)}</b>,
  },
];

export function Champions({ rows }: { rows: ChampionRow[] }) {
  return (
    <PagedTable
      label="Champions"
      columns={COLUMNS}
      rows={[...rows].reverse()}
      empty="Nobody has won one of these games yet."
    />
  );
}
