import type { BuzzerPanel } from '../../../show/wire/buzzer-panel.ts';
import { PLAYERS, type Racer } from '../../../show/wire/buzzers.ts';
import { isSeat, SEATS, TEAMS, type Team } from '../../../show/wire/terms.ts';
import type { ShowAccess } from '../parts.ts';
import type { SettingsStore } from './settings.ts';
import { chooseContestants } from './top-two.ts';

function namesIn(show: ShowAccess) {
  const [view, { seated, next }] = [show.view('host'), show.order()];
  const { podiums, interruption } = view;
  return { podiums, interruption, players: seated.players, choice: chooseContestants(view, next) };
}

/** Who has a buzzer, and what they are called. */
export class Roster {
  private names;

  constructor(
    private readonly show: ShowAccess,
    private readonly settings: SettingsStore,
  ) {
    this.names = namesIn(show);
  }

  /** Names are kept to hand, so that a buzz never waits for a view to be built. */
  refresh(): void {
    this.names = namesIn(this.show);
  }

  /** Everyone who is offered a buzzer on the host's page. */
  get everyone(): string[] {
    const guests = this.names.interruption.players.map(({ id }) => id);
    const withButtons = this.settings.value.assignments.map(({ target }) => target);
    return PLAYERS.filter((id) => [...SEATS, ...guests, ...withButtons].includes(id));
  }

  get topTwo(): BuzzerPanel['topTwo'] {
    const { champion, seats } = this.names.choice;
    return { champion, names: seats.map(({ player }) => player.name).filter((name) => name !== champion) };
  }

  racer(id: string): Racer {
    const { interruption, players } = this.names;
    const guest = interruption.players.find((player) => player.id === id);
    if (!isSeat(id)) return { id, seat: null, name: guest?.name ?? `Buzzer ${PLAYERS.indexOf(id) + 1}` };
    return { id, seat: id, name: (interruption.on && guest?.name) || players[id] };
  }

  /** What the host is told a button belongs to. */
  nameOf(target: string): string {
    return PLAYERS.includes(target) ? this.racer(target).name : `the host's “${target}”`;
  }

  teammates(team: Team): string[] {
    return this.names.podiums?.[team].people.map(({ seat }) => seat) ?? [];
  }

  /** The fields of a cue that is about this player. */
  about(id: string) {
    return isSeat(id) ? { seat: id, team: TEAMS.find((team) => this.teammates(team).includes(id)) } : {};
  }
}
