import {
  type Displays,
  holdsSecrets,
  OUTPUT_ROLES,
  type Output,
  ROLES,
  type Role,
} from '../../show/wire/displays.ts';
import type { SavedRoles } from '../server/displays/protocol.ts';
import type { ConnectedDisplay } from './display-list.ts';
import { type Assignment, RoleAssigner } from './role-assigner.ts';

/** Which windows should be open, and on which displays. It decides; `Outputs` acts. */
export class Arrangement {
  readonly open = new Set<Output>(['stage']);
  assignment: Assignment;
  filled = false;
  private readonly assigner: RoleAssigner;

  private readonly lost = new Set<Role>();
  /** The stage has had a display of its own tonight, so there is a room watching that display. */
  private hasAudience = false;
  private inFullView = false;

  /** `onExposed` is called when the host's window may have come into view of the room. */
  constructor(
    private displays: ConnectedDisplay[],
    roles: SavedRoles,
    private readonly onExposed: () => void,
  ) {
    this.assigner = new RoleAssigner(roles);
    this.assignment = this.assigner.assign(displays);
    this.follow({});
  }

  get roles(): SavedRoles {
    return this.assigner.saved;
  }

  /** Whether the room is known to see the host's display. */
  get isWatched(): boolean {
    return this.filled || this.inFullView;
  }

  /** The displays have changed. */
  setDisplays(displays: ConnectedDisplay[]): void {
    const before = this.assignment;
    this.displays = displays;
    this.assignment = this.assigner.assign(displays);
    for (const role of OUTPUT_ROLES) {
      if (this.assignment[role]) this.lost.delete(role);
      else if (before[role]) this.lost.add(role);
    }
    // Others may be facing a display that was not the host's.
    if (this.assignment.borrowed && this.assignment.host.id !== before.host.id) {
      this.onExposed();
      if (!this.assignment.house) this.open.delete('house');
    }
    this.follow(before);
  }

  /** The host has chosen the roles. */
  choose(roles: SavedRoles): void {
    const before = this.assignment;
    this.assigner.choose(roles);
    this.assignment = this.assigner.assign(this.displays);
    this.lost.clear();
    if (this.assignment.stage) this.open.add('stage');
    this.follow(before);
  }

  /** Fills the host's display with the stage, or gives it back. To fill it is to say that the room sees it. */
  fill(on: boolean): void {
    this.filled = on && !this.assignment.stage;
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
        role: ROLES.find((role) => this.assignment[role]?.id === display.id) ?? null,
      })),
      open: [...this.open],
      filled: this.filled,
      lost: [...this.lost],
    };
  }

  private follow(before: Partial<Assignment>): void {
    const { host, stage, borrowed } = this.assignment;
    for (const role of ['givers', 'house'] as const) {
      const display = this.assignment[role];
      if (display && display.id !== before[role]?.id) this.open.add(role);
      if (!display && before[role]) this.open.delete(role);
    }
    if (stage) this.hasAudience = true;

    const inFullView = !stage && (host.mirrored || (borrowed === 'stage' && this.hasAudience));
    if (stage || inFullView !== this.inFullView) this.fill(inFullView);
    this.inFullView = inFullView;
  }
}
