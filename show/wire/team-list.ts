import type { NamedTeam } from './evening.ts';
import { type NameRow, nameRows } from './name-rows.ts';

export const MOST_LIST_CHARACTERS = 10_000;

const JOINER = /\s*[&+/]\s*|\s+(?:and|et|und|with)\s+/;
/** These are also found inside one person's name. */
const WITH_SPANISH = new RegExp(`${JOINER.source}|\\s+[ye]\\s+`);

/** Cuts cells into names. "y" and "e" join two people only where most lines have one. */
function splitter(rows: NameRow[]): (cells: string[]) => string[] {
  const spanish =
    rows.filter(({ cells }) => cells.some((cell) => / [ye] /.test(cell))).length * 2 > rows.length;
  return (cells) =>
    cells
      .flatMap((cell) => cell.replace(/^(?:and|&) /, '').split(spanish ? WITH_SPANISH : JOINER))
      .filter(Boolean);
}

/** Every name in a pasted list, in order. */
export function readNames(text: string): string[] {
  const rows = nameRows(text);
  return splitter(rows)(rows.flatMap(({ cells }) => cells));
}

/** With no heading to say so, a first column holds teams' names if two players follow it on most lines. */
function withLabels(rows: NameRow[]): NameRow[] {
  const mayBeNamed = ({ label, cells }: NameRow) =>
    !label &&
    (cells.length === 3 ||
      (cells.length === 2 && JOINER.test(cells[1] ?? '') && !JOINER.test(cells[0] ?? '')));
  if (rows.length < 2 || rows.filter(mayBeNamed).length * 2 <= rows.length) return rows;
  return rows.map((row) =>
    mayBeNamed(row) ? { label: row.cells[0] ?? '', cells: row.cells.slice(1) } : row,
  );
}

/** A line with two names is a team. Names that stand alone are paired in order, and one may be left over. */
export function readTeams(text: string): NamedTeam[] {
  const rows = withLabels(nameRows(text));
  const namesIn = splitter(rows);
  const teams: NamedTeam[] = [];
  /** A team's name on a line of its own is for whoever comes next. */
  let heading = '';
  for (const { label, cells } of rows) {
    const players = namesIn(cells);
    const name = label || heading;
    heading = players.length ? '' : label;
    if (players.length === 2) teams.push({ name, players });
    else
      for (const [index, player] of players.entries()) {
        const own = index ? '' : name;
        const open = teams.findLast((team) => team.players.length === 1 && (!own || team.name === own));
        if (open) open.players.push(player);
        else teams.push({ name: own, players: [player] });
      }
  }
  return teams;
}

/** Text that `readTeams` reads back. */
export function writeTeams(teams: NamedTeam[]): string {
  const quoted = (player: string) => (/[,;]/.test(player) ? `"${player}"` : player);
  return teams
    .map(
      ({ name, players }) =>
        `${name && `${name}: `}${players.map(quoted).join(players.some((player) => /[,;]/.test(player)) ? ', ' : ' & ')}`,
    )
    .join('\n');
}
