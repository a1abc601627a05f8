import { formatMoney } from '../../../show/wire/money.ts';
import type { GameRow } from '../../../show/wire/reports.ts';
import { type Column, PagedTable } from './PagedTable.tsx';
import { when } from './when.ts';

const UNDECIDED = { playing: 'In play', abandoned: 'Abandoned', finished: 'Nobody' };

const side = (heading: string, side: 'left' | 'right'): Column<GameRow> => ({
  heading,
  cell: (row) => (
    <>
      {row[side]} <span class="soft">with {row[`${side}Partner`]}</span>
      {row.scoredIn !== 'cards' && (
        <small class="warn">Won {formatMoney(row[`${side}Winnings`], row.unit)}</small>
      )}
    </>
  ),
});

export function Games({ rows, onLog }: { rows: GameRow[]; onLog(game: GameRow): void }) {
  const columns: Column<GameRow>[] = [
    {
      heading: 'Game',
      cell: ({ game, started }) => (
        <>
          {game} <small class="soft">{when(started)}</small>
        </>
      ),
    },
    side('Left', 'left'),
    side('Right', 'right'),
    {
      heading: 'Score',
      numeric: true,
      cell: ({ leftScore, rightScore }) => `${formatMoney(leftScore, '')} – ${formatMoney(rightScore, '')}`,
    },
    {
      heading: 'Winner',
      cell: ({ winner, outcome }) => (
        <>
          {winner && <b>{winner} </b>}
          {(!winner || outcome !== 'finished') && <span class="tag">{UNDECIDED[outcome]}</span>}
        </>
      ),
    },
    {
      heading: 'For the editor',
      numeric: true,
      cell: (row) => (
        <button type="button" onClick={() => onLog(row)}>
          Timed log<span class="unseen"> of game {row.id}</span>
        </button>
      ),
    },
  ];
  return (
    <PagedTable
      label="Games"
      columns={columns}
      rows={[...rows].reverse()}
      empty="No game has been played yet."
    />
  );
}
