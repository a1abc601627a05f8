import * as z from 'zod';
import { openEvening } from '../../../show/evening/plan/step.ts';
import { sameName } from '../../../show/wire/names.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { Parts } from '../parts.ts';
import type { Publisher } from './publisher.ts';

/** Slides and boards that are put up out of turn. Like the holding screen, they are no steps. */
export function addOverlayCommands(parts: Parts<'command' | 'send'>, publisher: Publisher): void {
  const { holds } = publisher;

  parts.command('show-slide', {
    fields: z.object({ id: z.string().max(60) }),
    run({ id }) {
      const { world } = publisher.show;
      const slide = world.production().slides.find((each) => each.id === id || sameName(each.name, id));
      if (!slide) throw new Refusal(409, `There is no slide "${id}".`);
      holds.setCover('holding', { slide: slide.id, since: world.wall() });
      publisher.publish('show-slide');
    },
  });

  parts.command('show-board', {
    fields: z.object({ board: z.enum(['table', 'season']).default('table') }),
    run({ board }) {
      const { season } = openEvening(publisher.show.state.ledger);
      if (board === 'season' && !season) throw new Refusal(409, 'This evening belongs to no season.');
      holds.setCover('holding', { board });
      publisher.publish('show-board');
    },
  });

  parts.command('leave-slide', {
    fields: z.object({ since: z.number() }),
    run({ since }) {
      const { scene } = publisher.view('stage');
      if (scene.kind !== 'slide' || scene.since !== since) return;
      if (holds.overlay) parts.send({ type: 'cover', cover: null });
      // One that undo has come back to waits for the host, or undo could never get past it.
      else if (!holds.cover && publisher.show.state.ledger.evening?.at.since === since)
        parts.send({ type: 'next' });
    },
  });
}
