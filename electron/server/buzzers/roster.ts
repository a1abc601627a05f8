import { PLAYERS, type Racer } from '../../../show/wire/buzzers.ts';
import type { HostView } from '../../../show/wire/host-view.ts';
import { isSeat, type Players, SEATS, TEAMS, type Team } from '../../../show/wire/terms.ts';
import type { ShowAccess } from '../parts.ts';
import type { SettingsStore } from './settings.ts';

function namesIn(show: ShowAccess): Pick<HostView, 'podiums' | 'interruption'> & { players: Players } {
  const { podiums, interruption } = show.view('host');
  return { podiums, interruption, players: show.order().seated.players };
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
