import type { NamedTeam } from './evening.ts';

export const MOST_LIST_CHARACTERS = 10_000;

/** As people start the lines of a list: a bullet, a number or a tick box. */
const MARKER = /^(?:[-–—*•·▪◦☐✓>]+\s*|\(?\d{1,3}[.):]\s+|\d{1,3}\t)/u;
const JOINER = /\s*[&+/]\s*|\s+(?:and|et|und|with)\s+/;
const HEADING =
  /^(?:#|no\.?|(?:(?:team|first|last|full|player) ?)?names?|surname|teams?|players?|player [ab]|partner|pairs?|volunteers?|contestants?|challengers?)$/i;
const NUMBERED_HEADING = /^(?:player|name) ?[12]$/i;

const tidy = (cell: string) =>
  cell
    .trim()
    .replace(/^"(.*)"$/s, '$1')
    .replaceAll('""', '"')
    .replace(/\s+/g, ' ')
    .trim();

/** A comma inside quotes is part of a name. */
function cellsOf(line: string): string[] {
  const cells = line.includes('\t') ? line.split('\t') : (line.match(/(?:\s*"[^"]*"|[^,;])+/g) ?? []);
  return cells.map(tidy).filter(Boolean);
}

const namesIn = (cells: string[]) =>
  cells.flatMap((cell) => cell.replace(/^(?:and|&) /, '').split(JOINER)).filter(Boolean);

/** The rows of a pasted list, without its heading. A first name and a surname in two columns are one name. */
function rowsOf(text: string): { label: string; cells: string[] }[] {
  const lines = text
    .normalize('NFC')
    .replace(/[\u200b\u2060\ufeff]/g, '')
    .split(/[\r\n\u2028]+/)
    .map((line) => line.trim().replace(MARKER, ''))
    .filter((line) => line && !/^sep=.$/.test(line));
  const rows = lines.map((line) => {
    const [, label = '', rest = line] = /^([^:\t]+):\s*(.*)$/.exec(line) ?? [];
    return { label: tidy(label), cells: cellsOf(rest) };
  });
  const first = rows[0]?.cells ?? [];
  const headed =
    first.some((cell) => HEADING.test(cell)) &&
    first.every((cell) => HEADING.test(cell) || NUMBERED_HEADING.test(cell));
  const twoColumns =
    first.length === 2 &&
    first.every((cell) => NUMBERED_HEADING.test(cell)) &&
    !rows.slice(1).some(({ cells }) => /^player ?\d/i.test(cells[0] ?? ''));
  const surnames = headed && first.length === 2 && first.some((cell) => /^(last ?name|surname)$/i.test(cell));
  return rows
    .slice(headed || twoColumns ? 1 : 0)
    .filter(({ label, cells }) => label || cells.length)
    .map((row) => (surnames && row.cells.length ? { ...row, cells: [row.cells.join(' ')] } : row));
}

/** Every name in a pasted list, in order. */
export const readNames = (text: string): string[] => rowsOf(text).flatMap(({ cells }) => namesIn(cells));

/** A line with two names is a team. Names that stand alone are paired in order, and one may be left over. */
export function readTeams(text: string): NamedTeam[] {
  const rows = rowsOf(text);
  const threeColumns =
    rows.length > 1 &&
    rows.every(({ cells }) => cells.length <= 3) &&
    rows.filter(({ cells }) => cells.length === 3).length * 2 > rows.length;
  const teams: NamedTeam[] = [];
  let open: NamedTeam | null = null;
  let heading = '';
  function add(name: string, players: string[]): void {
    teams.push({ name: name || heading, players });
    heading = '';
  }
  for (const { label, cells } of rows) {
    const inFirstCell =
      !label &&
      ((threeColumns && cells.length === 3) ||
        (cells.length === 2 &&
          JOINER.test(cells[1] ?? '') &&
          !JOINER.test(cells[0] ?? '') &&
          rows.length > 1));
    const [name, players] = inFirstCell ? [cells[0] ?? '', namesIn(cells.slice(1))] : [label, namesIn(cells)];
    // A name on a line of its own belongs to the next team.
    if (!players.length) [heading, open] = [name, null];
    else if (players.length === 2 || (name && players.length === 1)) add(name, players);
    else
      for (const player of players) {
        if (open) open.players.push(player);
        else add('', [player]);
        open = open ? null : (teams.at(-1) ?? null);
      }
  }
  return teams;
}

/** Text that `readTeams` reads back. */
export const writeTeams = (teams: NamedTeam[]): string =>
  teams.map(({ name, players }) => `${name && `${name}: `}${players.join(' & ')}`).join('\n');
