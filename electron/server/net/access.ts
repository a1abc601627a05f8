import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import {
  bySeat,
  isSeat,
  type PersonId,
  SCREENS,
  type Screen,
  SEATS,
  type Seat,
  type Seated,
} from '../../../show/wire/terms.ts';
import { type Holders, holdersSchema } from '../holders.ts';
import type { Store, StoreSpec } from '../storage/store.ts';
import type { PersonPhones } from './person-phones.ts';
import { newToken, sameToken } from './tokens.ts';

const GRANTS = [...SCREENS, 'desk'] as const;
type Grant = (typeof GRANTS)[number];

const schema = z.object({
  tokens: z.partialRecord(z.enum(GRANTS), z.string().min(20)).catch({}),
  phones: z.partialRecord(z.enum(SEATS), z.string().min(20)).catch({}),
  holders: holdersSchema,
  /** The port last used, so that addresses and QR codes outlive a restart. */
  port: z.int().min(1).max(65_535).nullable().catch(null),
});
export const ACCESS_STORE: StoreSpec<z.infer<typeof schema>> = {
  migrations: [],
  schema,
  initial: schema.parse({}),
};

/**
 * Each screen has a token that opens it and nothing else. The host's is the API's key.
 * A seat has a second one for its player's phone, which goes with them to another seat.
 */
export class Access {
  holders: Holders;
  private readonly tokens: Record<Grant, string>;
  private readonly phones: Record<Seat, string>;

  constructor(
    private readonly store: Store<z.infer<typeof schema>>,
    readonly people: PersonPhones,
    readonly seated: () => Seated,
  ) {
    const fresh = Object.fromEntries(GRANTS.map((grant) => [grant, newToken()])) as Record<Grant, string>;
    this.tokens = { ...fresh, ...store.value.tokens };
    this.phones = { ...bySeat(newToken), ...store.value.phones };
    this.holders = store.value.holders;
  }

  get lastPort(): number | null {
    return this.store.value.port;
  }

  get key(): string {
    return this.tokens.host;
  }

  /** Stores the tokens and port, if they are new. */
  remember(port = this.lastPort): void {
    const value = { tokens: { ...this.tokens }, phones: { ...this.phones }, holders: this.holders, port };
    if (!isDeepStrictEqual(value, this.store.value)) this.store.set(value);
  }

  holds(grant: Grant, token: string | null | undefined): boolean {
    return sameToken(token, this.tokens[grant]);
  }

  screenOf(person: PersonId): Screen {
    const seated = this.seated();
    return SEATS.find((seat) => seated[seat] === person) ?? 'waiting';
  }

  screenFor(token: string | null): Screen | undefined {
    const person = this.people.personFor(token);
    if (person) return this.screenOf(person);
    return (
      SCREENS.find((screen) => this.holds(screen, token)) ??
      SEATS.find((seat) => sameToken(token, this.phones[seat]))
    );
  }

  address(origin: string, screen: Screen, desk = false): string {
    return `${origin}/${screen}?token=${this.tokens[screen]}${desk && screen !== 'host' ? `&desk=${this.tokens.desk}` : ''}`;
  }

  phoneAddress(origin: string, seat: Seat): string {
    return `${origin}/${seat}?token=${this.phones[seat]}`;
  }

  movePhones(moves: Record<Seat, Seat>, holders: Holders): void {
    const before = { ...this.phones };
    for (const seat of SEATS) this.phones[moves[seat]] = before[seat];
    this.holders = holders;
    this.remember();
  }

  /** Makes the seat's phone this person's own. */
  giveSeatPhone(seat: Seat, person: PersonId, seen: number): void {
    const { [seat]: _, ...holders } = this.holders;
    this.people.give(person, seen, this.phones[seat]);
    this.phones[seat] = newToken();
    this.holders = holders;
    this.remember();
  }

  renew(screen: Screen): void {
    this.tokens[screen] = newToken();
    if (isSeat(screen)) this.phones[screen] = newToken();
    this.remember();
  }
}
