import type { Pairing } from '../../../show/evening/running-order.ts';
import { INTERRUPTING_GAME } from '../../../show/games/definitions.ts';
import { PLAYERS } from '../../../show/wire/buzzers.ts';
import type { HostView, InterruptionView } from '../../../show/wire/host-view.ts';
import { sameName } from '../../../show/wire/names.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { CONTESTANT } from '../../../show/wire/seating.ts';
import { bySeat, isSeat, type Players, SEATS, type Seat } from '../../../show/wire/terms.ts';
import { followPeople } from '../holders.ts';
import type { Parts } from '../parts.ts';
import type { SettingsStore } from './settings.ts';

type Player = InterruptionView['players'][number];
type Moves = Record<string, string>;

interface Choice {
  /** The champion, who keeps a seat. */
  champion: string | null;
  /** Empty while the tallies are level. */
  seats: { seat: Seat; player: Player }[];
}

/** Whom the interrupting game's tallies would make the next game's contestants. */
export function chooseContestants({ interruption, standings }: HostView, next: Pairing): Choice {
  const reigning = standings[next.format]?.champion;
  const champion = reigning && sameName(next.players[reigning.seat], reigning.name) ? reigning : null;
  const own = champion && interruption.players.find(({ name }) => sameName(name, champion.name));
  const open = Object.values(CONTESTANT).filter((seat) => seat !== champion?.seat);
  const ranked = interruption.players.filter((player) => player !== own).sort((a, b) => b.tally - a.tally);
  const clear = (ranked[open.length - 1]?.tally ?? 0) > (ranked[open.length]?.tally ?? 0);
  const seats = open.map((seat, rank) => ({ seat, player: ranked[rank] as Player }));
  if (champion && own) seats.push({ seat: champion.seat, player: own });
  return { champion: champion?.name ?? null, seats: clear ? seats : [] };
}

/** Where each place goes, when each chosen player changes places with whoever has their new seat. */
function exchange(places: readonly string[], seats: Choice['seats']): Moves {
  const moves: Moves = Object.fromEntries(places.map((place) => [place, place]));
  for (const { seat, player } of seats) {
    const [from, other] = [moves[player.id], places.find((place) => moves[place] === seat)];
    if (from && other) Object.assign(moves, { [other]: from, [player.id]: seat });
  }
  return moves;
}

/** Someone who is in the line-up already changes places, and does not sit twice. */
function lineupWith(before: Players, seats: Choice['seats']): Players {
  const lineup = { ...before };
  for (const { seat, player } of seats) {
    const from = [seat, ...SEATS].find((each) => sameName(lineup[each], player.name));
    if (from) lineup[from] = lineup[seat];
    lineup[seat] = player.name;
  }
  return lineup;
}

/** Names and tallies go with their buzzers. */
function playersAfter(players: Player[], moves: Moves, lineup: Players) {
  const count = Math.max(...players.map(({ id }) => PLAYERS.indexOf(moves[id] ?? id) + 1));
  return PLAYERS.slice(0, count).map((place) => {
    const {
      id = place,
      name = '',
      typed = '',
      tally = 0,
    } = players.find(({ id }) => moves[id] === place) ?? {};
    const byDefault = id === place || (isSeat(place) && lineup[place] === name);
    return { name: typed || (byDefault ? '' : name), tally };
  });
}

/** Ends the interrupting game, and lines its best players up for the next game with their buzzers and phones. */
export function seatTopTwo(parts: Parts<'network' | 'send' | 'show'>, settings: SettingsStore): void {
  const [{ on, next, inEvening }, view] = [parts.show.order(), parts.show.view('host')];
  if (on) throw new Refusal(409, 'A game is on. Its contestants cannot be chosen again.');
  if (inEvening)
    throw new Refusal(409, 'The evening decides who plays. Add the winners to it as latecomers.');
  const { seats } = chooseContestants(view, next);
  if (!seats.length) throw new Refusal(409, 'The tallies are level. Ask another question.');

  const { assignments, followPeople: following } = settings.value;
  const phoneHolders = parts.network.phoneHolders();
  parts.send({ type: 'lineup', players: lineupWith(next.players, seats), asTyped: true });
  if (view.interruption.on) parts.send(view.interruption.toggle.command);
  if (!following) return;

  // The line-up has moved devices by whose seats they were. The tallies know who really held them.
  const order = parts.show.order();
  const [buttons, phones] = [exchange(PLAYERS, seats), exchange(SEATS, seats)];
  const moved = followPeople(phoneHolders, order, true).moves;
  const rest = bySeat((seat) => phones[SEATS.find((from) => moved[from] === seat) ?? seat] as Seat);
  parts.network.movePhones(rest, order.next.people);
  settings.change({
    holders: order.next.people,
    assignments: assignments.map((one) => ({ ...one, target: buttons[one.target] ?? one.target })),
  });
  parts.send(
    INTERRUPTING_GAME.withPlayers(playersAfter(view.interruption.players, buttons, order.next.players)),
  );
}
