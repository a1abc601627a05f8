import { type DisplayPrint, ROLES, type Role } from '../../show/wire/displays.ts';
import type { Remembered } from '../server/displays/messages.ts';
import type { Surveyed } from './survey.ts';

export interface Cast extends Partial<Record<Role, Surveyed>> {
  host: Surveyed;
  /** Whose display the host has had to borrow, when its own is missing. */
  borrowed?: 'stage' | 'givers' | 'nobody';
}

const LIKENESS = { id: 8, label: 4, size: 2, place: 1 };
/** A display with no name and a new id can be known only by its size and place together. */
const ALIKE = LIKENESS.size + LIKENESS.place;

function likeness(print: DisplayPrint, { id, label, internal, bounds }: Surveyed): number {
  if (print.internal !== internal || (print.label && label && print.label !== label)) return 0;
  const same = {
    id: print.id === id,
    label: label !== '' && print.label === label,
    size: print.bounds.width === bounds.width && print.bounds.height === bounds.height,
    place: print.bounds.x === bounds.x && print.bounds.y === bounds.y,
  };
  return (['id', 'label', 'size', 'place'] as const).reduce(
    (sum, by) => sum + (same[by] ? LIKENESS[by] : 0),
    0,
  );
}

/** Decides which display has which role, as they come and go. */
export class Casting {
  /** Displays that stood idle beside the stage's. Nobody knows who can see them, so no role drifts there. */
  private idle = new Set<number>();

  constructor(private roles: Remembered) {}

  get remembered(): Remembered {
    return this.roles;
  }

  /** Takes the host's own choice. */
  assign(roles: Remembered): void {
    this.roles = roles;
    this.idle.clear();
  }

  /** `displays` is never empty. */
  cast(displays: Surveyed[]): Cast {
    const found = this.recognise(displays);
    const free = () => displays.filter((display) => !Object.values(found).includes(display));
    const wantsStage = this.roles.stage !== null;
    const homeless = !found.host && Boolean(this.roles.host);

    // With no stage in sight, a nameless display that only resembles the givers' may be tonight's projector.
    if (wantsStage && !found.stage && !found.givers?.label && found.givers?.id !== this.roles.givers?.id)
      found.givers = undefined;
    found.host ??= free().find((each) => each.internal) ?? free().find((each) => each.primary) ?? free()[0];
    if (wantsStage) found.stage ??= free().find(({ id }) => !this.idle.has(id));

    const cast: Cast = { host: found.host ?? found.givers ?? (found.stage as Surveyed) };
    if (homeless) cast.borrowed = 'nobody';
    for (const role of ['stage', 'givers'] as const) {
      if (found[role] === cast.host) cast.borrowed = role;
      else if (found[role]) cast[role] = found[role];
    }

    if (cast.stage) this.idle = new Set(free().map(({ id }) => id));
    for (const role of ROLES) {
      const display = cast[role];
      if (!display || (role === 'host' && cast.borrowed)) continue;
      const { id, label, internal, bounds } = display;
      this.roles = { ...this.roles, [role]: { id, label, internal, bounds } };
    }
    return cast;
  }

  /** Pairs roles with displays, the surest pair first. In a tie the stage wins, as it holds no secret. */
  private recognise(displays: Surveyed[]): Partial<Record<Role, Surveyed>> {
    const pairs = (['stage', 'host', 'givers'] as const).flatMap((role) => {
      const print = this.roles[role];
      return print ? displays.map((display) => ({ role, display, score: likeness(print, display) })) : [];
    });
    const found: Partial<Record<Role, Surveyed>> = {};
    for (const { role, display, score } of pairs.sort((a, b) => b.score - a.score)) {
      const taken = found[role] || Object.values(found).includes(display);
      if (score >= ALIKE && !taken && !this.idle.has(display.id)) found[role] = display;
    }
    return found;
  }
}
