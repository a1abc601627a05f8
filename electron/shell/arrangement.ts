import { type Displays, holdsSecrets, type Output, ROLES, type Role } from '../../show/wire/displays.ts';
import type { Remembered } from '../server/displays/messages.ts';
import { type Cast, Casting } from './casting.ts';
import type { Surveyed } from './survey.ts';

/** Which windows should be open, and on which displays. It decides; `Windows` acts. */
export class Arrangement {
  readonly open = new Set<Output>(['stage']);
  cast: Cast;
  filled = false;
  private readonly casting: Casting;

  private readonly lost = new Set<Role>();
  /** The stage has had a display of its own tonight, so there is a room watching that display. */
  private hasAudience = false;
  private inFullView = false;

  /** `onExposed` is called when the host's window may have come into view of the room. */
  constructor(
    private displays: Surveyed[],
    roles: Remembered,
    private readonly onExposed: () => void,
  ) {
    this.casting = new Casting(roles);
    this.cast = this.casting.cast(displays);
    this.follow({});
  }

  get roles(): Remembered {
    return this.casting.remembered;
  }

  /** Whether the room is known to see the host's display. */
  get isWatched(): boolean {
    return this.filled || this.inFullView;
  }

  /** The displays have changed. */
  resurvey(displays: Surveyed[]): void {
    const before = this.cast;
    this.displays = displays;
    this.cast = this.casting.cast(displays);
    for (const role of ['stage', 'givers'] as const) {
      if (this.cast[role]) this.lost.delete(role);
      else if (before[role]) this.lost.add(role);
    }
    // Others may be facing a display that was not the host's.
    if (this.cast.borrowed && this.cast.host.id !== before.host.id) this.onExposed();
    this.follow(before);
  }

  /** The host has chosen the roles. */
  assign(roles: Remembered): void {
    const before = this.cast;
    this.casting.assign(roles);
    this.cast = this.casting.cast(this.displays);
    this.lost.clear();
    if (this.cast.stage) this.open.add('stage');
    this.follow(before);
  }

  /** Fills the host's display with the stage, or gives it back. To fill it is to say that the room sees it. */
  fill(on: boolean): void {
    this.filled = on && !this.cast.stage;
    if (!this.filled) return;
    this.open.add('stage');
    for (const screen of this.open) if (holdsSecrets(screen)) this.open.delete(screen);
    this.onExposed();
  }

  close(screen: Output): void {
    this.open.delete(screen);
    if (screen === 'stage') this.filled = false;
  }

  view(): Displays {
    return {
      displays: this.displays.map(({ primary: _, workArea: __, ...display }) => ({
        ...display,
        role: ROLES.find((role) => this.cast[role]?.id === display.id) ?? null,
      })),
      open: [...this.open],
      filled: this.filled,
      lost: [...this.lost],
    };
  }

  private follow(before: Partial<Cast>): void {
    const { host, stage, givers, borrowed } = this.cast;
    if (givers && givers.id !== before.givers?.id) this.open.add('givers');
    if (!givers && before.givers) this.open.delete('givers');
    if (stage) this.hasAudience = true;

    const inFullView = !stage && (host.mirrored || (borrowed === 'stage' && this.hasAudience));
    if (stage || inFullView !== this.inFullView) this.fill(inFullView);
    this.inFullView = inFullView;
  }
}
