import type { Command } from '../../../show/wire/commands.ts';
import type { HostView } from '../../../show/wire/host-view.ts';
import { formatMoney } from '../../../show/wire/money.ts';
import { nameInBothSeats } from '../../../show/wire/names.ts';
import { CONTESTANT } from '../../../show/wire/seating.ts';
import { type ByTeam, type Format, type Players, SEATS, TEAMS } from '../../../show/wire/terms.ts';
import { wholeNumber } from '../whole-number.ts';

export interface Box {
  part: 'score' | 'pots' | 'players';
  key: string;
  label: string;
  value: string | number;
}

export interface Changes {
  players?: Partial<Players>;
  score?: Partial<ByTeam<number>>;
  pots?: Record<string, number>;
}

/** The names and scores of the game that is on or has just ended. */
export function gameBoxes({ state, players, correction }: HostView): Box[] {
  if (!correction) return [];
  return [
    ...SEATS.map(
      (key, place): Box => ({
        part: 'players',
        key,
        label: `Name in seat ${place + 1}`,
        value: players[key],
      }),
    ),
    ...TEAMS.map(
      (key): Box => ({
        part: 'score',
        key,
        label: `Score: ${players[CONTESTANT[key]]}`,
        value: state.score[key],
      }),
    ),
  ];
}

export const potBoxes = ({ standings, potNames }: HostView, format: Format): Box[] =>
  Object.entries(standings[format]?.pots ?? {}).map(
    ([key, value]): Box => ({ part: 'pots', key, value, label: potNames[key] ?? key }),
  );

/** Only what the host has changed. Throws words for the host. */
export function changesIn(form: FormData, boxes: Box[], { players }: HostView): Changes {
  const changes: Record<string, object> = {};
  for (const { part, key, label, value } of boxes) {
    const typed = String(form.get(key));
    const now = part === 'players' ? typed.trim() : wholeNumber(typed, label);
    if (now !== value) changes[part] = { ...changes[part], [key]: now };
  }
  const twice = !nameInBothSeats(players) && nameInBothSeats({ ...players, ...changes.players });
  if (twice) throw new Error(twice);
  return changes;
}

/** One step, unless the pots are another rule set's than the last game's. */
export function commandsFor(
  { pots, ...game }: Changes,
  of: Format,
  potsOf: Format,
  replace: boolean,
): Command[] {
  const ofGame = { ...game, ...(game.players && replace && { replace }) };
  const steps: [Format, object][] =
    of === potsOf
      ? [[of, { ...ofGame, ...(pots && { pots }) }]]
      : [
          [of, ofGame],
          [potsOf, pots ? { pots } : {}],
        ];
  return steps.flatMap(([format, fields]) =>
    Object.keys(fields).length ? { type: 'correct', format, ...fields } : [],
  );
}

/** What to ask before these scores are set, if they bear on who wins. */
export function questionAbout(
  { score: changed, players: renamed }: Changes,
  { state, players, correction }: HostView,
): [title: string, text: string, action: string] | null {
  if (!changed || !correction) return null;
  const score = { ...state.score, ...changed };
  const [winner = null, second] = TEAMS.filter((team) => score[team] >= correction.goal);
  const name = (team: keyof typeof score) => ({ ...players, ...renamed })[CONTESTANT[team]];
  const goal = formatMoney(correction.goal, '');
  // What the show will refuse needs no question.
  if (winner === state.winner || second || (winner && !correction.resultOpen)) return null;
  if (winner)
    return [
      'End the game?',
      `${formatMoney(score[winner], '')} reaches the goal of ${goal}, so ${name(winner)} wins.`,
      'End the game',
    ];
  const below = `That puts ${name(state.winner ?? 'a')} below the goal of ${goal}.`;
  return correction.resultOpen
    ? ['Play on?', `${below} Play goes back to where it was before the win.`, 'Play on']
    : [
        'Correct the money only?',
        `${below} It is too late to change who won, so the win stands.`,
        'Correct the money',
      ];
}
