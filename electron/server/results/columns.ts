import type { Table } from '../../../media/library/write-table.ts';
import type { LogRow, Reports, SeasonRow } from '../../../show/wire/reports.ts';
import { localDateTime } from './time.ts';

type Lists = Reports & { log: LogRow[]; seasons: SeasonRow[] };

/** Each CSV file's headings, in order. */
export const COLUMNS: { [Name in keyof Lists]: Partial<Record<keyof Lists[Name][number], string>> } = {
  payouts: {
    name: 'Name',
    amount: 'Amount',
    unit: 'Unit',
    games: 'Games',
    wins: 'Wins',
    partner: 'Partner',
    prizes: 'Prizes',
  },
  seasons: { season: 'Season', place: 'Place', name: 'Name', played: 'Games', won: 'Wins' },
  games: {
    id: 'Game number',
    started: 'Started',
    game: 'Game',
    outcome: 'Outcome',
    left: 'Left player',
    leftPartner: 'Left partner',
    right: 'Right player',
    rightPartner: 'Right partner',
    scoredIn: 'Scored in',
    leftScore: 'Left score',
    rightScore: 'Right score',
    winner: 'Winner',
    leftWinnings: 'Left winnings',
    rightWinnings: 'Right winnings',
    unit: 'Unit',
  },
  champions: {
    name: 'Name',
    game: 'Game',
    wins: 'Wins',
    total: 'Total',
    unit: 'Unit',
    firstWin: 'First win',
    lastWin: 'Last win',
    status: 'Status',
  },
  pots: {
    id: 'Game number',
    started: 'Game started',
    game: 'Game',
    pot: 'Pot',
    outcome: 'Outcome',
    player: 'Player',
    before: 'Before',
    paid: 'Paid',
    after: 'After',
    unit: 'Unit',
  },
  log: {
    time: 'Date and time',
    timeOfDay: 'Time of day',
    fromStart: 'From start',
    event: 'Event',
    undone: 'Undone',
  },
};

const ONLY_IF_USED = ['partner', 'prizes'];
const TIMES = ['started', 'firstWin', 'lastWin', 'time'];

function cellOf(key: string, value: unknown): Table[number][number] {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return TIMES.includes(key) ? localDateTime(value as string) : (value as string | number | null);
}

export function tableOf(name: keyof Lists, rows: object[]): Table {
  const columns = Object.entries(COLUMNS[name]).filter(
    ([key]) => !ONLY_IF_USED.includes(key) || rows.some((row) => key in row),
  );
  const keys = columns.map(([key]) => key);
  return [
    columns.map(([, heading]) => heading),
    ...rows.map((row) => keys.map((key) => cellOf(key, Reflect.get(row, key) ?? null))),
  ];
}
