import { bare } from './library.ts';

/** One line of a pasted list. `label` is a team's name, where the line plainly gives one. */
export interface NameRow {
  label: string;
  cells: string[];
}

/** As people start the lines of a list: a bullet, a number or a tick box. */
const MARKER = /^(?:[-–—*•·▪◦☐✓>]+\s*|\(?\d{1,3}[.):]\s+)/u;
/** An e-mail address, an emoji, "+1", or a note such as "(arrives 8:30)". "(HR)" stays, since it tells namesakes apart. */
const ASIDE =
  /<?[^\s<>,;"]+@[^\s<>,;"]+>?|\([\p{Ll}\d][^)]*\)|\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\ufe0f|\u200d)*|\+\d\b/gu;
const LABELLED = /^([^:\t]+?)(?::|\s[-–—]\s(?=.*(?:[&+/,]| and )))\s*(.*)$/;

/** Column headings, as `bare` leaves them. The first that matches counts. */
const COLUMNS = {
  team: /^(team|teamname|equipo|equipe|mannschaft)$/,
  first: /^(firstname|givenname|prenom|vorname)$/,
  last: /^(lastname|surname|familyname|apellidos?|nomdefamille|nachname)$/,
  name: /^((full|your|player|whatisyour)?names?|nombres?|noms?|namen|(players?|partners?|volunteers?|contestants?|challengers?|participants?|pairs?)[12ab]?|name[12])$/,
};
type Column = keyof typeof COLUMNS;

const columnOf = (heading: string) =>
  (Object.keys(COLUMNS) as Column[]).find((column) => COLUMNS[column].test(bare(heading)));

const headsNames = (cell: string) => ![undefined, 'team'].includes(columnOf(cell));
const TITLE_ROWS = 4;

const tidy = (cell: string) =>
  cell
    .trim()
    .replace(/^"(.*)"$/s, '$1')
    .replaceAll('""', '"')
    .replace(/\s+/g, ' ')
    .trim();

/** A comma inside quotes is part of a name. Empty cells keep their places. */
const cellsOf = (line: string): string[] =>
  line.split(line.includes('\t') ? '\t' : /[,;](?=(?:[^"]*"[^"]*")*[^"]*$)/).map(tidy);

/** Row numbers, times and telephone numbers are nobody. */
const namesAmong = (cells: string[]) => cells.filter((cell) => !/^[\d\s\p{P}+]*([AP]M)?$/u.test(cell));

/** With a heading row, only the columns that hold names are read. */
function underHeading(heading: string[], rows: string[][]): NameRow[] {
  const found = heading.map(columnOf);
  // Beside a first name, "Nom" is the surname. Beside a surname, "Name" is the first name.
  const rest = found.includes('first') ? 'last' : 'first';
  const split = found.includes('first') !== found.includes('last');
  const columns = found.map((column) => (split && column === 'name' ? rest : column));
  return rows.map((row) => {
    const under = (wanted: Column) => row.filter((_, index) => columns[index] === wanted);
    const whole = under('first').map((first, index) => `${first} ${under('last')[index] ?? ''}`.trim());
    return { label: under('team')[0] ?? '', cells: namesAmong([...whole, ...under('name')]) };
  });
}

function labelled(given: string): NameRow {
  const line = given
    .replace(/^([^():\t]+) \(([^()]+(?: [&+] | and |, )[^()]+)\)$/, '$1: $2')
    .replace(/(?<=, .*\p{Ll}{3})\.$/u, '');
  const [, label = '', rest = line] = (/\d:\d/.test(line) ? null : LABELLED.exec(line)) ?? [];
  if (!label && /^team [^,;&+/\t]+$/i.test(line)) return { label: line, cells: [] };
  return { label: tidy(label), cells: namesAmong(cellsOf(rest)) };
}

/** The lines of a pasted list, without its title, heading row, notes and greetings. */
export function nameRows(text: string): NameRow[] {
  const typed = text
    .normalize('NFC')
    .replace(/[\u200b\u2060\ufeff]|\*\*/g, '')
    // Mail programs write "Díaz, Ana <address>;".
    .replace(/(?<=^|;) *"?([^,;<\n"]+), ([^,;<\n"]+?)"? *(?=<[^>]*@)/gm, '$2 $1')
    .replace(/(?<=^|\s)@(?=\p{L})/gmu, '\n')
    .replace(ASIDE, '')
    .split(/[\r\n\u2028]+|\s+(?:vs?|versus)\.?\s+/)
    .map((line) => line.replace(/^ +|\s+$/g, ''))
    .filter(Boolean);
  // A plain line above bulleted ones names them.
  const heads = (line: string, index: number) =>
    !MARKER.test(line) && MARKER.test(typed[index + 1] ?? '') && !/[:!?]$/.test(line);
  const lines = typed
    .map((line, index) => (heads(line, index) ? `${line}:` : line.replace(MARKER, '')))
    .filter((line) => line && !/^sep=.$|^```|^[^:\t,&]*[!?]$/.test(line));
  const all = lines.map(cellsOf);
  // A sheet may have a title above its headings.
  const top = all.slice(0, TITLE_ROWS + 1).findIndex((cells) => cells.length > 1 && cells.some(headsNames));
  const [heading = [], ...below] = all.slice(Math.max(0, top));
  const named = heading.some(headsNames);
  const headed = named && !below[0]?.some(columnOf);
  if (headed && heading.length > 1) return underHeading(heading, below).filter(({ cells }) => cells.length);
  const rows = lines
    .slice(headed ? 1 : 0)
    .map(labelled)
    .filter(({ label, cells }) => label || cells.length);
  // A second column that repeats is a department, and no partner.
  const seconds = rows.map(({ cells }) => (cells.length === 2 ? cells[1] : undefined));
  if (
    lines.every((line) => line.includes('\t')) &&
    seconds.every(Boolean) &&
    3 * new Set(seconds).size <= 2 * seconds.length
  )
    return rows.map(({ label, cells }) => ({ label, cells: cells.slice(0, 1) }));
  const titles = rows.filter(({ cells }) => !cells.length);
  return titles.length === 1 && titles[0] === rows[0] ? rows.slice(1) : rows;
}
