import { type DisplayIdentity, OUTPUT_ROLES, ROLES, type Role } from '../../show/wire/displays.ts';
import type { SavedRoles } from '../server/displays/protocol.ts';
import type { ConnectedDisplay } from './display-list.ts';

export interface Assignment extends Partial<Record<Role, ConnectedDisplay>> {
  host: ConnectedDisplay;
  /** Whose display the host has had to borrow, when its own is missing. */
  borrowed?: (typeof OUTPUT_ROLES)[number] | 'nobody';
}

const MATCH_SCORES = { id: 8, label: 4, size: 2, place: 1 };
/** A display with no name and a new id can be known only by its size and place together. */
const MIN_SCORE = MATCH_SCORES.size + MATCH_SCORES.place;

function matchScore(identity: DisplayIdentity, { id, label, internal, bounds }: ConnectedDisplay): number {
  if (identity.internal !== internal || (identity.label && label && identity.label !== label)) return 0;
  const same = {
    id: identity.id === id,
    label: label !== '' && identity.label === label,
    size: identity.bounds.width === bounds.width && identity.bounds.height === bounds.height,
    place: identity.bounds.x === bounds.x && identity.bounds.y === bounds.y,
  };
  return (['id', 'label', 'size', 'place'] as const).reduce(
    (sum, by) => sum + (same[by] ? MATCH_SCORES[by] : 0),
    0,
  );
}

/** Decides which display has which role, as they come and go. */
export class RoleAssigner {
  /** Displays that stood idle beside the stage's. Nobody knows who can see them, so no role drifts there. */
  private idle = new Set<number>();

  constructor(private roles: SavedRoles) {}

  get saved(): SavedRoles {
    return this.roles;
  }

  /** Takes the host's own choice. */
  choose(roles: SavedRoles): void {
    this.roles = roles;
    this.idle.clear();
  }

  /** `displays` is never empty. */
  assign(displays: ConnectedDisplay[]): Assignment {
    const found = this.recognise(displays);
    const free = () => displays.filter((display) => !Object.values(found).includes(display));
    const wantsStage = this.roles.stage !== null;
    const hostDisplayMissing = !found.host && Boolean(this.roles.host);

    // With no stage in sight, a nameless display that only resembles the givers' may be tonight's projector.
    if (wantsStage && !found.stage && !found.givers?.label && found.givers?.id !== this.roles.givers?.id)
      found.givers = undefined;
    if (found.house && this.mayBeAnothers(found.house, found)) found.house = undefined;
    found.host ??= free().find((each) => each.internal) ?? free().find((each) => each.primary) ?? free()[0];
    if (wantsStage) found.stage ??= free().find(({ id }) => !this.idle.has(id));

    const assignment: Assignment = {
      host: found.host ?? found.givers ?? found.house ?? (found.stage as ConnectedDisplay),
    };
    if (hostDisplayMissing) assignment.borrowed = 'nobody';
    for (const role of OUTPUT_ROLES) {
      if (found[role] === assignment.host) assignment.borrowed = role;
      else if (found[role]) assignment[role] = found[role];
    }
    // A display that has gone missing may be the one that mirrors it.
    if (assignment.house?.mirrored && this.missing(found).length) delete assignment.house;

    if (assignment.stage) this.idle = new Set(free().map(({ id }) => id));
    for (const role of ROLES) {
      const display = assignment[role];
      if (!display || (role === 'host' && assignment.borrowed)) continue;
      const { id, label, internal, bounds } = display;
      this.roles = { ...this.roles, [role]: { id, label, internal, bounds } };
    }
    return assignment;
  }

  /** The roles that have had a display, and have none now. */
  private missing(found: Partial<Assignment>): Role[] {
    return ROLES.filter((role) => this.roles[role] && !found[role]);
  }

  /** Whether a display that only resembles the house screen's could as well be one that the guessers see. */
  private mayBeAnothers({ id, label }: ConnectedDisplay, found: Partial<Assignment>): boolean {
    if (id === this.roles.house?.id) return false;
    return this.missing(found).some((role) => !label || label === this.roles[role]?.label);
  }

  /** Pairs roles with displays, the surest pair first. In a tie the stage wins, as it holds no secret. */
  private recognise(displays: ConnectedDisplay[]): Partial<Record<Role, ConnectedDisplay>> {
    const pairs = (['stage', 'host', 'givers', 'house'] as const).flatMap((role) => {
      const identity = this.roles[role];
      return identity
        ? displays.map((display) => ({ role, display, score: matchScore(identity, display) }))
        : [];
    });
    const found: Partial<Record<Role, ConnectedDisplay>> = {};
    for (const { role, display, score } of pairs.sort((a, b) => b.score - a.score)) {
      const taken = found[role] || Object.values(found).includes(display);
      if (score >= MIN_SCORE && !taken && !this.idle.has(display.id)) found[role] = display;
    }
    return found;
  }
}
