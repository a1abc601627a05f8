import * as z from 'zod';
import { isSeat } from '../../../show/wire/terms.ts';
import { followPeople } from '../holders.ts';
import type { Parts } from '../parts.ts';
import { switchFields } from '../show/commands.ts';
import { phonesCheck } from './check.ts';
import { EveningPhones } from './evening-phones.ts';
import { LanAccess } from './lan-access.ts';
import { ScreenReports } from './screen-reports.ts';

const ON_PAPER = { ok: true, text: 'The givers read from printed cue cards.' } as const;

export async function phonesService(
  parts: Parts<
    | 'check'
    | 'clearNotice'
    | 'clients'
    | 'command'
    | 'events'
    | 'feed'
    | 'network'
    | 'notify'
    | 'onClose'
    | 'options'
    | 'show'
    | 'store'
  >,
  following: () => boolean,
): Promise<void> {
  const lanAccess = new LanAccess(parts, publish);
  const reports = new ScreenReports(parts, publish);
  const evening = new EveningPhones(parts, publish);
  const paper = parts.store('cue-cards', { migrations: [], schema: z.boolean(), initial: false });

  function publish() {
    const screens = reports.states();
    const { players } = parts.show.order().seated;
    evening.publish();
    parts.feed('joining', lanAccess.joining);
    parts.feed('privateScreens', screens);
    parts.feed('cueCards', paper.value);
    parts.check(
      'phones',
      paper.value ? ON_PAPER : phonesCheck(lanAccess.joining, screens, (seat) => players[seat]),
    );
  }

  parts.command('cue-cards', {
    fields: switchFields,
    run({ on = !paper.value }) {
      paper.set(on);
      publish();
    },
  });
  let { inEvening } = parts.show.order();
  parts.events.on('published', () => {
    const was = inEvening;
    ({ inEvening } = parts.show.order());
    if (inEvening && !was) evening.adoptSeatPhones();
    parts.network.reseatPeople();
    if (inEvening !== was) lanAccess.look();
    if (inEvening) return publish();
    const { moves, holders, moved } = followPeople(
      parts.network.phoneHolders(),
      parts.show.order(),
      following(),
    );
    parts.network.movePhones(moves, holders);
    if (moved.length) lanAccess.look();
    else publish();
  });
  // Whoever scans a code that nobody in the line-up holds is the person in that seat.
  parts.events.on('join', ({ screen, personal }) => {
    if (!personal || !isSeat(screen) || inEvening) return;
    const order = parts.show.order();
    const { moves, holders } = followPeople(parts.network.phoneHolders(), order, following());
    parts.network.movePhones(moves, { ...holders, [screen]: order.seated.people[screen] });
  });
  await lanAccess.restore();
}
