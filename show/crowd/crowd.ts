import * as z from 'zod';
import type { CrowdRow } from '../wire/crowd.ts';
import { nameKey } from '../wire/names.ts';
import type { PersonId } from '../wire/terms.ts';

const who = z.int().nonnegative();
const round = z.string();

export const crowdEventSchema = z.discriminatedUnion('t', [
  /** `key` is a phone's secret, or `relay:` and the name that a bot knows them by. */
  z.object({ t: z.literal('join'), who, key: z.string(), name: z.string() }),
  z.object({ t: z.literal('rename'), who, name: z.string() }),
  z.object({ t: z.literal('remove'), who, on: z.boolean() }),
  z.object({ t: z.literal('adjust'), who, by: z.int() }),
  z.object({ t: z.literal('seat'), who, as: z.string(), person: z.string().optional() }),
  /** `points` is what it earns once the answer is shown, and 0 if it is wrong. */
  z.object({
    t: z.literal('guess'),
    who,
    round,
    hint: z.int(),
    text: z.string(),
    points: z.int(),
    rehearsed: z.literal(true).optional(),
  }),
  z.object({ t: z.literal('count'), round, on: z.boolean() }),
  z.object({ t: z.literal('seen'), round }),
]);
export type CrowdEvent = z.infer<typeof crowdEventSchema>;

export interface Member {
  readonly id: number;
  name: string;
  points: number;
  removed: boolean;
  /** The name under which the host last gave them a seat. */
  seatedAs?: string;
  /** Who that is in the show, once their game has begun. It outlasts a corrected name. */
  person?: PersonId;
}

export interface Guess {
  hint: number;
  text: string;
  points: number;
}

/** The guesses at one answer. */
export interface Round {
  /** Each person's, in the order that they were made. */
  guesses: Map<Member, Guess[]>;
  /** Its answer stands shown, so its points count. */
  counts: boolean;
  /** The room has seen its answer, even if that was undone. */
  seen: boolean;
  /** Its points last only as long as the rehearsal. */
  rehearsed: boolean;
}

export const earliestRight = (guesses: Guess[]): Guess | undefined =>
  guesses.find(({ points }) => points > 0);

/** The audience's people, guesses and points. It changes only by events, so a list of them restores it. */
export class Crowd {
  readonly members = new Map<number, Member>();
  readonly rounds = new Map<string, Round>();
  /** Those whom the host has ever given a seat. */
  readonly seated = new Set<Member>();
  /** Those who have not been removed. */
  players = 0;
  nextId = 1;
  /** Rises whenever the ranking may have changed, which a newcomer does not do. */
  edition = 0;
  private readonly byKey = new Map<string, Member>();
  private readonly byName = new Map<string, Member>();
  private ranking: { rows: Member[]; places: Map<number, number> } | null = null;

  withKey(key: string): Member | undefined {
    return this.byKey.get(key);
  }

  named(name: string): Member | undefined {
    return this.byName.get(nameKey(name));
  }

  /** Those with points, best first. Of two who are level, the one who joined first leads. */
  get leaders(): readonly Member[] {
    return this.ranked().rows;
  }

  placeOf({ points }: Member): number | undefined {
    return this.ranked().places.get(points);
  }

  top(count: number): CrowdRow[] {
    return this.leaders
      .slice(0, count)
      .map((member) => ({ place: this.placeOf(member) ?? 0, name: member.name, points: member.points }));
  }

  apply(event: CrowdEvent): void {
    if (event.t === 'seen') this.roundFor(event.round).seen = true;
    else if (event.t === 'count') this.count(this.roundFor(event.round), event.on);
    else if (event.t === 'join') this.join(event);
    else {
      // Their `join` may have been in a damaged part of the file.
      const member = this.members.get(event.who);
      if (member) this.change(member, event);
    }
  }

  private join({ who: id, key, name }: Extract<CrowdEvent, { t: 'join' }>): void {
    const member = { id, name, points: 0, removed: false };
    this.members.set(id, member);
    this.byKey.set(key, member);
    this.byName.set(nameKey(name), member);
    this.nextId = Math.max(this.nextId, id + 1);
    this.players++;
  }

  private change(member: Member, event: Extract<CrowdEvent, { who: number }>): void {
    if (event.t === 'guess') {
      const round = this.roundFor(event.round);
      const { hint, text, points, rehearsed = false } = event;
      round.rehearsed = rehearsed;
      round.guesses.set(member, [...(round.guesses.get(member) ?? []), { hint, text, points }]);
      return;
    }
    if (event.t === 'seat')
      this.seated.add(Object.assign(member, { seatedAs: event.as, person: event.person }));
    if (event.t === 'adjust') member.points += event.by;
    if (event.t === 'rename') {
      this.byName.delete(nameKey(member.name));
      this.byName.set(nameKey(event.name), member);
      member.name = event.name;
    }
    if (event.t === 'remove' && member.removed !== event.on) {
      member.removed = event.on;
      this.players += event.on ? -1 : 1;
    }
    this.rankAgain();
  }

  private count(round: Round, on: boolean): void {
    round.seen = true;
    if (round.counts === on) return;
    round.counts = on;
    for (const [member, guesses] of round.guesses)
      member.points += (on ? 1 : -1) * (earliestRight(guesses)?.points ?? 0);
    this.rankAgain();
  }

  private roundFor(id: string): Round {
    const found = this.rounds.get(id) ?? { guesses: new Map(), counts: false, seen: false, rehearsed: false };
    this.rounds.set(id, found);
    return found;
  }

  private rankAgain(): void {
    this.ranking = null;
    this.edition++;
  }

  private ranked() {
    if (this.ranking) return this.ranking;
    const rows = [...this.members.values()]
      .filter(({ points, removed }) => points > 0 && !removed)
      .sort((one, other) => other.points - one.points);
    const places = new Map<number, number>();
    for (const [index, { points }] of rows.entries()) if (!places.has(points)) places.set(points, index + 1);
    this.ranking = { rows, places };
    return this.ranking;
  }
}
