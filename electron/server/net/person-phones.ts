import * as z from 'zod';
import type { PersonId } from '../../../show/wire/terms.ts';
import type { Store, StoreSpec } from '../storage/store.ts';
import { newToken, sameToken } from './tokens.ts';

/** The latest are kept, so that regulars need not join again. */
const MOST_PHONES = 300;

/** `seen` is when its page last came or went, on the wall. */
const schema = z.array(z.object({ token: z.string().min(20), person: z.string(), seen: z.number() }));
type Phones = z.infer<typeof schema>;

export const PERSON_PHONES_STORE: StoreSpec<Phones> = { migrations: [], schema, initial: [] };

/** A token for each person in an evening. It opens whichever seat they have, and else the waiting screen. */
export class PersonPhones {
  constructor(
    private readonly store: Store<Phones>,
    /** A corrected name may show that two people are one. */
    private readonly knownAs: (person: PersonId) => PersonId,
  ) {}

  personFor(token: string | null): PersonId | undefined {
    const phone = this.store.value.find((each) => sameToken(token, each.token));
    return phone && this.knownAs(phone.person);
  }

  of(person: PersonId): Phones[number] | undefined {
    return this.store.value.findLast((each) => this.knownAs(each.person) === person);
  }

  /** It takes the place of any that they had. */
  give(person: PersonId, seen: number, token = newToken()): string {
    this.store.set([...this.others(person), { token, person, seen }].slice(-MOST_PHONES));
    return token;
  }

  revoke(person: PersonId): void {
    if (this.of(person)) this.store.set(this.others(person));
  }

  private others(person: PersonId): Phones {
    return this.store.value.filter((each) => this.knownAs(each.person) !== person);
  }
}
