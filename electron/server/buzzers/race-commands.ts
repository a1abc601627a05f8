import * as z from 'zod';
import { Refusal } from '../../../show/wire/refusal.ts';
import { isSeat } from '../../../show/wire/terms.ts';
import type { Parts } from '../parts.ts';
import type { BuzzerSystem } from './buzzer-system.ts';
import { player } from './settings.ts';

const AT_ONCE = { ms: 0, drain: async () => {} };

export function addRaceCommands(parts: Parts<'command' | 'now'>, system: BuzzerSystem): void {
  const { referee, race } = system;

  parts.command('arm', {
    run() {
      system.endSetUp();
      referee.arm();
    },
  });
  parts.command('clear', { run: () => referee.clear() });
  parts.command('buzz', {
    fields: z.object({ seat: player, debounce: z.boolean().default(false) }),
    run({ seat, debounce }) {
      referee.press([{ player: seat, at: parts.now(), grain: 0 }], AT_ONCE, debounce);
    },
  });
  parts.command('phone-buzz', {
    fields: z.object({ at: z.number().optional() }),
    allow: ({ screen, preview }) => isSeat(screen) && !preview,
    run({ at }, client) {
      if (!client || !isSeat(client.screen))
        throw new Refusal(409, "Only a seat's own page can send phone-buzz. Use buzz.");
      system.router.phone(client.screen, at);
    },
  });
  parts.command('void-buzz', { run: () => referee.voidBuzz() });
  parts.command('lock-out', {
    fields: z.object({ player, on: z.boolean().default(true) }),
    run: ({ player, on }) => race.send({ type: 'bar', player, on }),
  });
  parts.command('rule-buzz', {
    fields: z.object({ ruling: z.enum(['right', 'wrong']) }),
    run: ({ ruling }) => referee.rule(ruling),
  });
}
