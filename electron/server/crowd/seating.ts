import * as z from 'zod';
import type { Member } from '../../../show/crowd/crowd.ts';
import type { EveningFeed } from '../../../show/wire/evening.ts';
import { nameKey } from '../../../show/wire/names.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { CONTESTANT } from '../../../show/wire/seating.ts';
import { SEATS, type Seat } from '../../../show/wire/terms.ts';
import type { Parts } from '../parts.ts';
import type { CrowdFile } from './crowd-file.ts';
import { memberCalled, nameField } from './member-commands.ts';

const CONTESTANTS: Seat[] = Object.values(CONTESTANT);

/** Seats the audience's leaders: as the next contestants, or in an evening as a team of latecomers. Returns who is due. */
export function offerSeats(
  parts: Parts<'command' | 'notify' | 'send' | 'show' | 'watchFeed'>,
  file: CrowdFile,
  changed: () => void,
): () => Member[] {
  let evening: EveningFeed | null = null;
  parts.watchFeed('evening', (now) => {
    evening = now;
  });

  /** A returning champion keeps their seat. */
  function champion() {
    const { next } = parts.show.order();
    const reigning = parts.show.books()[next.format]?.champion;
    return reigning && next.players[reigning.seat] === reigning.name ? reigning : null;
  }

  function due(): Member[] {
    const { on } = parts.show.order();
    const reigning = champion();
    const present = evening
      ? evening.people.map(({ name }) => name)
      : [...Object.values(on?.players ?? {}), reigning?.name ?? ''];
    const taken = new Set(present.map(nameKey));
    const count = (evening ? evening.plan === 'challengers' : reigning) ? 1 : 2;
    const best = file.crowd.leaders.slice(0, count + taken.size);
    return best.filter(({ name }) => !taken.has(nameKey(name))).slice(0, count);
  }

  function lineUp(names: string[]): void {
    const kept = champion()?.seat;
    const seats = [...new Set([...CONTESTANTS, ...SEATS])].filter((seat) => seat !== kept);
    if (names.length > seats.length) throw new Refusal(409, 'The champion has one of the four seats.');
    const { next } = parts.show.order();
    const players = Object.fromEntries(names.map((name, index) => [seats[index], name]));
    // One of them may have been a partner in the last game, and must not sit twice.
    for (const seat of SEATS) {
      const place = names.findIndex((name) => nameKey(name) === nameKey(next.players[seat]));
      const to = seats[place];
      if (to && !(seat in players)) players[seat] = next.players[to];
    }
    parts.send({ type: 'lineup', players });
    parts.notify('crowd-seat', 'info', `In the next game: ${names.join(', ')}.`);
  }

  parts.command('crowd-seat', {
    fields: z.object({ names: z.array(nameField).min(1).max(SEATS.length).optional() }),
    run({ names: asked }) {
      const members = asked ? [...new Set(asked.map((name) => memberCalled(file, name)))] : due();
      if (!members.length)
        throw new Refusal(409, 'Nobody in the audience who could take a seat has points yet.');
      const names = members.map(({ name }) => name);
      if (evening) parts.send({ type: 'latecomer', players: names });
      else lineUp(names);
      for (const { id } of members) file.add({ t: 'seat', who: id });
      changed();
    },
  });
  return due;
}
