import * as z from 'zod';
import { NIGHT_ENDS_AFTER_MS } from '../../../show/evening/tonight.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { type PersonId, SEATS } from '../../../show/wire/terms.ts';
import type { Parts } from '../parts.ts';

const fields = z.object({ person: z.string().max(60) });

/** In an evening everyone scans one code and taps their name. Their phone then follows them from game to game. */
export class EveningPhones {
  /** Who was in the evening before the game that is on began. */
  private beforeGame: PersonId[] | null = null;

  constructor(
    private readonly parts: Parts<'clients' | 'command' | 'events' | 'feed' | 'network' | 'show'>,
    changed: () => void,
  ) {
    const { people } = parts.network;
    parts.command('claim-name', {
      fields,
      allow: ({ screen, person }) => screen === 'waiting' && !person,
      run: ({ person }) => {
        this.refuseStranger(person);
        if (this.isTaken(person)) throw new Refusal(409, 'That name has a phone already.');
        // Otherwise a guesser could join as a giver who has no phone. A substitute has had no chance to.
        const playing = Object.values(parts.show.order().on?.people ?? {}).includes(person);
        if (playing && (this.beforeGame?.includes(person) ?? true))
          throw new Refusal(409, 'They are in the game that is on. The host has a code for them.');
        const token = people.give(person, Date.now());
        changed();
        return { token };
      },
    });
    parts.command('person-code', {
      fields,
      run: ({ person }) => {
        this.refuseStranger(person);
        return { token: people.of(person)?.token ?? people.give(person, 0) };
      },
    });
    parts.command('revoke-person', {
      fields,
      run: ({ person }) => {
        parts.network.revokePerson(person);
        changed();
      },
    });
    parts.events.on('join', (client) => {
      if (!client.person) return;
      client.feed('me', client.person);
      const phone = people.of(client.person);
      // It is written down once in a while, and not at every change of seat.
      if (phone && Date.now() - phone.seen > NIGHT_ENDS_AFTER_MS / 6)
        people.give(phone.person, Date.now(), phone.token);
      changed();
    });
  }

  /** A phone that joined for a seat stays with its holder, and is not passed to whoever sits there next. */
  adoptSeatPhones(): void {
    const { network, show } = this.parts;
    const holders = network.phoneHolders();
    const { people } = show.view('waiting');
    for (const seat of SEATS) {
      const person = holders[seat];
      if (!person || !people.some(({ id }) => id === person) || this.isTaken(person)) continue;
      const here = this.parts.clients().some(({ screen, personal }) => screen === seat && personal);
      network.giveSeatPhone(seat, person, here ? Date.now() : 0);
    }
  }

  publish(): void {
    const { people } = this.parts.show.view('waiting');
    if (!this.parts.show.order().on || !this.beforeGame) this.beforeGame = people.map(({ id }) => id);
    const states = people.map(({ id }) => [
      id,
      this.isHere(id) ? 'here' : this.isTaken(id) ? 'away' : 'none',
    ]);
    this.parts.feed('personPhones', Object.fromEntries(states), ['host', 'waiting']);
  }

  private isHere(person: PersonId): boolean {
    return this.parts.clients().some((client) => client.person === person);
  }

  private isTaken(person: PersonId): boolean {
    const seen = this.parts.network.people.of(person)?.seen ?? 0;
    return this.isHere(person) || Date.now() - seen < NIGHT_ENDS_AFTER_MS;
  }

  private refuseStranger(person: PersonId): void {
    if (!this.parts.show.view('waiting').people.some(({ id }) => id === person))
      throw new Refusal(409, 'That person is not in this evening.');
  }
}
