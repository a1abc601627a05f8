import type { MessageValue } from '../../wire/catalogue.ts';
import type { StageView } from '../../wire/stage-view.ts';
import { type Seat, TEAMS, type Team } from '../../wire/terms.ts';
import type { Box } from '../box.ts';
import { type Ink, money, text } from '../marks.ts';
import { messages } from '../messages.ts';
import type { StrapCell } from '../scenes/definition.ts';

export interface Player {
  seat: Seat;
  name: string;
  team: Team;
  /** 0 for the contestant, 1 for their partner. */
  place: number;
}

export const playersOf = ({ podiums }: StageView): Player[] =>
  TEAMS.flatMap((team) => podiums?.[team].people.map((person, place) => ({ ...person, team, place })) ?? []);

export const playerAt = (view: StageView, seat: Seat | null | undefined) =>
  playersOf(view).find((player) => player.seat === seat);

export function pairName({ podiums }: StageView, team: Team): MessageValue {
  if (!podiums) return '';
  const [first, second] = podiums[team].people;
  return messages.pair({ first: first.name, second: second.name });
}

export const winsAsPair = ({ pairsWin, scoring }: StageView) => pairsWin || scoring.in === 'cards';

/** How winners are named, large and then small. Both are, though money may be the contestant's alone. */
export function billing(view: StageView, team: Team): { first: MessageValue; second: MessageValue } {
  const teamName = view.teamNames?.[team];
  if (teamName) return { first: teamName, second: pairName(view, team) };
  if (winsAsPair(view) || !view.podiums) return { first: pairName(view, team), second: '' };
  const [contestant, partner] = view.podiums[team].people;
  return { first: contestant.name, second: messages.withPartner({ name: partner.name }) };
}

/** Longer names than this need the whole of a lower third's cell. */
const LETTERS_IN_A_NOTE = 44;

/** A pair in a lower third, under their team's name if they have one. */
export function teamCell(view: StageView, team: Team): StrapCell {
  const [name, pair] = [view.teamNames?.[team], pairName(view, team)];
  const letters = view.podiums?.[team].people.reduce((sum, person) => sum + person.name.length, 0) ?? 0;
  return name && letters <= LETTERS_IN_A_NOTE
    ? { text: name, note: pair, tone: team }
    : { text: pair, tone: team };
}

export const scoreMark = ({ scoring, unit }: StageView, area: Box, score: number, ink: Ink, size: number) =>
  scoring.in === 'money'
    ? money(area, score, unit, ink, size)
    : text(area, messages[scoring.in]({ count: score }), ink, { face: 'wide', size: size * 0.85 });
