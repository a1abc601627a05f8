import * as z from 'zod';
import type { Parts } from '../parts.ts';
import { switchFields } from '../show/commands.ts';

export function presenterService(parts: Parts<'command' | 'feed' | 'store'>): void {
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
}
