import * as z from 'zod';
import type { CrowdDesk } from '../../../show/wire/crowd.ts';
import type { EveningFeed } from '../../../show/wire/evening.ts';
import { nameKey } from '../../../show/wire/names.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { CONTESTANT } from '../../../show/wire/seating.ts';
import { SEATS, type Seat } from '../../../show/wire/terms.ts';
import type { Parts } from '../parts.ts';
import type { CrowdFile } from './crowd-file.ts';
import { memberCalled, nameField } from './member-commands.ts';
import { tidyName } from './nicknames.ts';

const someNames = z.array(nameField).min(1).max(SEATS.length).optional();
const LISTED = 8;
const CONTESTANTS: Seat[] = Object.values(CONTESTANT);

/** Seats the audience's leaders: as the next contestants, or in an evening as a team of latecomers. Returns who is due. */
export function offerSeats(
  parts: Parts<'command' | 'notify' | 'send' | 'show' | 'watchFeed'>,
  file: CrowdFile,
  changed: () => void,
): () => Pick<CrowdDesk, 'leaders' | 'seats'> {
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

  function due() {
    const { on } = parts.show.order();
    const reigning = champion();
    const present = evening
      ? evening.people.map(({ name }) => name)
      : [...Object.values(on?.players ?? {}), reigning?.name ?? ''];
    const taken = new Set(present.map(nameKey));
    const leaders = file.crowd.leaders
      .slice(0, LISTED + taken.size)
      .filter(({ name, seatedAs }) => !taken.has(nameKey(seatedAs ?? name)))
      .slice(0, LISTED)
      .map(({ name, points }) => ({ name, points }));
    return { leaders, seats: (evening ? evening.plan === 'challengers' : reigning) ? 1 : 2 };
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
    fields: z.object({ names: someNames, as: someNames }),
    run({ names: asked, as = [] }) {
      const { leaders, seats } = due();
      const members = (asked ?? leaders.slice(0, seats).map(({ name }) => name)).map((name) =>
        memberCalled(file, name),
      );
      if (!members.length)
        throw new Refusal(409, 'Nobody in the audience who could take a seat has points yet.');
      const seated = members.map(({ id, name }, place) => ({ who: id, as: tidyName(as[place] ?? name) }));
      const names = seated.map((each) => each.as);
      if (new Set(names.map(nameKey)).size < names.length)
        throw new Refusal(409, 'Two of them have the same name.');
      if (evening) parts.send({ type: 'latecomer', players: names });
      else lineUp(names);
      for (const each of seated) file.add({ t: 'seat', ...each });
      changed();
    },
  });
  return due;
}
