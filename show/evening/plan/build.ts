import { type EveningPlan, mostTeams, PLAN_NAMES, type Terms } from '../../wire/evening.ts';
import { sameName } from '../../wire/names.ts';
import { Refusal } from '../../wire/refusal.ts';
import type { Format } from '../../wire/terms.ts';
import { type People, personFor } from '../people.ts';
import { drawGames } from './draw.ts';
import { AHEAD, type Evening, entriesOf, gameEntry, inserted, type Member, withTeam } from './evening.ts';

type Outline = NonNullable<EveningPlan['outline']>;

export const memberNamed = (people: People, name: string): Member => ({
  person: personFor(people, name),
  name,
});

export function refuseNamesakes(names: string[]): void {
  const twice = names.find((name, index) => names.slice(0, index).some((other) => sameName(name, other)));
  if (twice) throw new Refusal(400, `${twice} is named twice. Add an initial if they are two people.`);
}

export function refuseTooMany(plan: Evening['plan'], teams: number): void {
  if (teams > mostTeams(plan))
    throw new Refusal(
      400,
      `${PLAN_NAMES[plan]} has room for ${mostTeams(plan)} teams, and this would be ${teams}.`,
    );
}

function refuseImpossible({ plan, teams, panelists = [] }: EveningPlan): void {
  const names = teams.flatMap(({ players }) => players);
  refuseTooMany(plan, teams.length);
  if (plan === 'challengers') {
    if (!panelists.length) throw new Refusal(400, 'Name the two panelists who play with every contestant.');
    if (names.length > teams.length)
      throw new Refusal(400, 'Challengers play with a panelist, so give one name for each.');
  } else if (names.length < 4) throw new Refusal(400, 'A game needs four people.');
  refuseNamesakes([...names, ...(plan === 'challengers' ? panelists : [])]);
}

export function buildEvening(given: EveningPlan & { format: Format }, people: People, wall: number): Evening {
  refuseImpossible(given);
  const { plan, format, length = 'full', minutes = null, season = '' } = given;
  const terms: Terms = {
    format,
    length,
    without: given.without ?? (plan === 'challengers' ? [] : ['champions']),
  };
  const member = (name: string) => memberNamed(people, name);
  const empty: Evening = {
    plan,
    terms,
    minutes,
    season,
    teams: {},
    panelists: plan === 'challengers' ? (given.panelists ?? []).map(member) : [],
    order: [],
    entries: {},
    added: 0,
    at: { beat: 'waiting', since: wall },
    latest: null,
    startedAt: null,
  };
  const withTeams = given.teams.reduce(
    (so, { name, players }, index) => withTeam(so, `t${index + 1}`, { name, members: players.map(member) }),
    empty,
  );
  const games = drawGames(plan, Object.keys(withTeams.teams));
  const earlier = (given.outline ?? []).flatMap((entry) => ('game' in entry ? entry.game : []));
  const withGames = games.reduce((so, sides, index) => {
    const own = index === games.length - 1 ? given.final : earlier.length === games.length && earlier[index];
    return inserted(so, gameEntry(sides, { ...terms, ...own }), null);
  }, withTeams);
  return withOutline(withGames, given.outline ?? []);
}

/** With more or fewer games than before, what came between two of them comes as far through the evening. */
function withOutline(evening: Evening, outline: Outline): Evening {
  const games = evening.order;
  const gamesIn = (part: Outline) => part.filter((entry) => 'game' in entry).length;
  const has = (board: string) => outline.some((entry) => 'board' in entry && entry.board === board);
  const ending = (['finale', 'season', 'closing'] as const).filter((board) => !has(board));
  const whole: Outline = [
    ...(gamesIn(outline) ? outline : [...outline, { game: {} }]),
    ...ending.map((board) => ({ board })),
  ];
  // A round robin ends with the table that decided it.
  const crowned = whole.findIndex((entry) => 'board' in entry && entry.board === 'finale') + 1;
  const lastTable = whole.findLastIndex((entry) => 'board' in entry && entry.board === 'table');
  const lastGame = whole.findLastIndex((entry) => 'game' in entry);
  if (evening.plan === 'round-robin' && lastTable < lastGame) whole.splice(crowned, 0, { board: 'table' });
  return whole.reduce((so, entry, index) => {
    if ('game' in entry) return so;
    const share =
      'board' in entry && entry.board === 'finale' ? 1 : gamesIn(whole.slice(0, index)) / gamesIn(whole);
    const after = share < 1 ? Math.min(Math.round(share * games.length), games.length - 1) : games.length;
    const added =
      'slide' in entry ? ({ kind: 'slide', ...entry } as const) : ({ kind: 'board', ...entry } as const);
    return inserted(so, { ...AHEAD, ...added }, games[after] ?? null);
  }, evening);
}

/** The plan as it stands now, with tonight's changes and none of its results. */
export function planOf(evening: Evening): EveningPlan {
  const { plan, terms, minutes, season, teams, panelists } = evening;
  const outline = entriesOf(evening).flatMap((entry): Outline => {
    if (entry.kind === 'game') return entry.friendly ? [] : [{ game: entry.terms }];
    return [entry.kind === 'slide' ? { slide: entry.slide } : { board: entry.board }];
  });
  const names = (members: Member[]) => members.map(({ name }) => name);
  return {
    plan,
    ...terms,
    teams: Object.values(teams).map(({ name, members }) => ({ name, players: names(members) })),
    ...(panelists.length && { panelists: names(panelists) }),
    final: outline.findLast((entry) => 'game' in entry)?.game,
    minutes,
    season,
    outline,
  };
}
