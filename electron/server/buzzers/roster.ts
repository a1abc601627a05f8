import { PLAYERS, type Racer } from '../../../show/wire/buzzers.ts';
import { isSeat, SEATS, TEAMS, type Team } from '../../../show/wire/terms.ts';
import type { ServerParts } from '../parts.ts';
import type { SettingsStore } from './settings.ts';

/** Who has a buzzer, and what they are called. */
export class Roster {
  private view;

  constructor(
    private readonly parts: ServerParts,
    private readonly settings: SettingsStore,
  ) {
    this.view = parts.show.view('host');
  }

  /** Names are kept to hand, so that a buzz never waits for a view to be built. */
  refresh(): void {
    this.view = this.parts.show.view('host');
  }

  get buzzInPlayers(): string[] {
    return PLAYERS.slice(0, this.settings.value.buzzInNames.length);
  }

  /** Everyone who is offered a buzzer on the host's page. */
  get everyone(): string[] {
    const withButtons = this.settings.value.assignments.map(({ target }) => target);
    return PLAYERS.filter((id) => [...SEATS, ...this.buzzInPlayers, ...withButtons].includes(id));
  }

  /** Who is in a race that the host opens. */
  get field(): string[] {
    return this.settings.value.buzzIn ? this.buzzInPlayers : [...SEATS];
  }

  racer(id: string): Racer {
    const { buzzIn, buzzInNames } = this.settings.value;
    const index = PLAYERS.indexOf(id);
    if (!isSeat(id)) return { id, seat: null, name: buzzInNames[index] || `Buzzer ${index + 1}` };
    return { id, seat: id, name: (buzzIn && buzzInNames[index]) || this.view.players[id] };
  }

  /** What the host is told a button belongs to. */
  nameOf(target: string): string {
    return PLAYERS.includes(target) ? this.racer(target).name : `the host's “${target}”`;
  }

  teammates(team: Team): string[] {
    return this.view.podiums?.[team].people.map(({ seat }) => seat) ?? [];
  }

  /** The fields of a cue that is about this player. */
  about(id: string) {
    return isSeat(id) ? { seat: id, team: TEAMS.find((team) => this.teammates(team).includes(id)) } : {};
  }
}
