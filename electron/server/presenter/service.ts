import * as z from 'zod';
import { PICTURE_SCREENS } from '../../../show/wire/displays.ts';
import { SCREENS } from '../../../show/wire/terms.ts';
import type { Parts } from '../parts.ts';
import { switchFields } from '../show/commands.ts';
import { relayAlerts } from './alerts.ts';
import { limitHandheld } from './rights.ts';

const WITHOUT_LOOK = SCREENS.filter((screen) => !PICTURE_SCREENS.includes(screen));

export function presenterService(
  parts: Parts<'command' | 'events' | 'feed' | 'intercept' | 'show' | 'store' | 'watchFeed'>,
): void {
  const prompter = parts.store('prompter', { migrations: [], schema: z.boolean(), initial: false });
  const publish = () => parts.feed('prompter', prompter.value, ['host', 'presenter']);
  parts.command('prompter', {
    fields: switchFields,
    run({ on = !prompter.value }) {
      prompter.set(on);
      publish();
    },
  });
  publish();

  limitHandheld(parts, () => prompter.value);
  relayAlerts(parts);
  parts.events.on('join', (client) => client.screen === 'presenter' && client.feed('laptopTime', Date.now()));
  parts.watchFeed('look', ({ title, logoBacking, images }) =>
    parts.feed('brand', { title, logoBacking, logo: images.logo }, WITHOUT_LOOK),
  );
}
