import type { TableRow } from '../../../show/wire/boards.ts';
import type { SeasonTable } from '../../../show/wire/evening.ts';
import { counted } from '../../../show/wire/library.ts';
import { type Column, PagedTable } from './PagedTable.tsx';

const COLUMNS: Column<TableRow>[] = [
  { heading: 'Place', numeric: true, cell: ({ place }) => place },
  { heading: 'Name', cell: ({ team }) => <b>{team.people[0]}</b> },
  { heading: 'Games', numeric: true, cell: ({ played }) => played },
  { heading: 'Wins', numeric: true, cell: ({ won }) => won },
];

export function Seasons({ seasons }: { seasons: SeasonTable[] }) {
  if (!seasons.length)
    return (
      <p class="results-empty">Name a season when you plan an evening, and its games are added up here.</p>
    );
  return seasons.map(({ name, evenings, rows }) => (
    <section key={name} class="stack">
      <h3>
        {name}: {counted(evenings, ['evening', 'evenings'])}
      </h3>
      <PagedTable label={name} columns={COLUMNS} rows={rows} empty="" />
    </section>
  ));
}
