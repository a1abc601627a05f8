import { expect, test } from 'vitest';
import { seasonTables } from '../../show/evening/views/boards.ts';
import { eveningOf, pairs, planned, win } from './support.ts';

test('a season credits both partners, across evenings, formats and changes of partner', () => {
  const game = planned('knockout', pairs(2), { season: 'Winter' });
  win(game, 'A1', 1000);
  game.send(
    eveningOf(
      'knockout',
      [
        ['A1', 'B2'],
        ['A2', 'B1'],
      ],
      { season: 'winter', format: 'password-1961' },
    ),
    'start',
  );
  while (game.settle().awaiting !== 'start') game.send(game.state.turn.guesser < 'p3' ? 'right' : 'wrong');
  const table = () => seasonTables(game.show.state.ledger);
  const [{ name, evenings, rows }] = table();
  expect([
    name,
    evenings,
    rows.map(({ place, team, played, won }) => [place, ...team.people, played, won]),
  ]).toEqual([
    'Winter',
    2,
    [
      [1, 'A1', 2, 2],
      [2, 'B1', 2, 1],
      [2, 'B2', 2, 1],
      [4, 'A2', 2, 0],
    ],
  ]);
  const open = table();
  game.send('end-evening');
  expect(table()).toEqual(open);
});
