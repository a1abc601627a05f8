import * as z from 'zod';
import type { Service } from '../parts.ts';
import { switchFields } from '../show/commands.ts';
import { phonesCheck } from './check.ts';
import { LanAccess } from './lan-access.ts';
import { ScreenReports } from './screen-reports.ts';

const ON_PAPER = { ok: true, text: 'The givers read from printed cue cards.' } as const;

export const phonesService: Service = async (parts) => {
  const lanAccess = new LanAccess(parts, publish);
  const reports = new ScreenReports(parts, publish);
  const paper = parts.store('cue-cards', { migrations: [], schema: z.boolean(), initial: false });

  function publish() {
    const screens = reports.states();
    parts.feed('joining', lanAccess.joining);
    parts.feed('privateScreens', screens);
    parts.feed('cueCards', paper.value);
    parts.check(
      'phones',
      paper.value ? ON_PAPER : phonesCheck(lanAccess.joining, screens, (seat) => parts.show.view(seat).name),
    );
  }

  parts.command('cue-cards', {
    fields: switchFields,
    run({ on = !paper.value }) {
      paper.set(on);
      publish();
    },
  });
  parts.events.on('published', publish);
  await lanAccess.restore();
};
