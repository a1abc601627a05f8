import type { MessageValue } from '../../wire/catalogue.ts';
import type { StageView } from '../../wire/stage-view.ts';
import { type Seat, TEAMS, type Team } from '../../wire/terms.ts';
import type { Box } from '../box.ts';
import { type Ink, money, text } from '../marks.ts';
import { messages } from '../messages.ts';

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

export const scoreMark = ({ scoring, unit }: StageView, area: Box, score: number, ink: Ink, size: number) =>
  scoring.in === 'money'
    ? money(area, score, unit, ink, size)
    : text(area, messages[scoring.in]({ count: score }), ink, { face: 'wide', size: size * 0.85 });
