import * as z from 'zod';
import { nameKey } from '../../../show/wire/names.ts';
import { NO_PRODUCTION, PRIZE_WINS } from '../../../show/wire/production.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { parseOrRefuse } from '../commands.ts';
import type { Parts } from '../parts.ts';
import {
  bringBack,
  claimRounds,
  inOrder,
  newId,
  PRIZES,
  PROFILES,
  replaceAll,
  SLIDES,
  SPONSORS,
} from './edits.ts';
import type { ProducerMaterial } from './material.ts';
import {
  creditsSchema,
  givenName,
  id,
  prizeSchema,
  profileSchema,
  slideSchema,
  sponsorSchema,
} from './schema.ts';

const byId = z.object({ id });
const toPlace = z.object({ id, to: z.int().min(0) });
/** A file comes only by its upload route. A command can take one away. */
const noFile = z.null({ error: 'can only be null: a file is uploaded' }).optional();
const withoutFiles = z.looseObject({ picture: noFile, video: noFile, logo: noFile, photo: noFile });

export function addMaterialCommands(parts: Parts<'command' | 'show'>, material: ProducerMaterial): void {
  const own = () => material.stored.production;

  function oneOf(known: string[], given: string, field: string): void {
    if (!known.includes(given)) throw new Refusal(400, `"${field}": must be one of ${known.join(', ')}`);
  }

  parts.command('add-slide', {
    fields: withoutFiles,
    run(fields) {
      const slide = parseOrRefuse(slideSchema, { ...fields, id: newId() });
      material.change(SLIDES.put(slide));
      return { id: slide.id };
    },
  });
  parts.command('edit-slide', {
    fields: withoutFiles.extend({ id }),
    run(fields) {
      const old = SLIDES.get(own(), fields.id);
      const fixed = { kind: old.kind, ...(old.kind === 'video' && { seconds: old.seconds }) };
      material.change(SLIDES.put(parseOrRefuse(slideSchema, { ...old, ...fields, ...fixed })));
    },
  });

  function putSponsor(base: object, given: object) {
    const sponsor = parseOrRefuse(sponsorSchema, { ...base, ...given });
    const rounds = Object.keys(parts.show.view('host').roundNames);
    if ('presents' in given) for (const round of sponsor.presents) oneOf(rounds, round, 'presents');
    material.change(inOrder(SPONSORS.put(sponsor), claimRounds(sponsor)));
    return { id: sponsor.id };
  }
  parts.command('add-sponsor', {
    fields: withoutFiles,
    run(fields) {
      return putSponsor({}, { ...fields, id: newId() });
    },
  });
  parts.command('edit-sponsor', {
    fields: withoutFiles.extend({ id }),
    run(fields) {
      putSponsor(SPONSORS.get(own(), fields.id), fields);
    },
  });

  for (const [noun, list] of Object.entries({ slide: SLIDES, sponsor: SPONSORS })) {
    parts.command(`move-${noun}`, {
      fields: toPlace,
      run: ({ id, to }) => material.change(list.move(id, to)),
    });
    parts.command(`remove-${noun}`, { fields: byId, run: ({ id }) => material.change(list.remove(id)) });
  }

  parts.command('set-prize', {
    fields: withoutFiles.extend({ for: z.string() }),
    run(fields) {
      oneOf([...PRIZE_WINS, ...Object.keys(parts.show.view('host').potNames)], fields.for, 'for');
      const prize = parseOrRefuse(prizeSchema, { ...own().prizes[fields.for], ...fields });
      material.change(PRIZES.put([fields.for, prize]));
    },
  });
  parts.command('remove-prize', {
    fields: z.object({ for: z.string() }),
    run: (fields) => material.change(PRIZES.remove(fields.for)),
  });

  parts.command('set-profile', {
    fields: withoutFiles.extend({ name: givenName }),
    run(fields) {
      const old = PROFILES.find(own(), nameKey(fields.name));
      material.change(PROFILES.put(parseOrRefuse(profileSchema, { ...old, ...fields })));
    },
  });
  parts.command('remove-profile', {
    fields: z.object({ name: givenName }),
    run: ({ name }) => material.change(PROFILES.remove(nameKey(name))),
  });

  parts.command('set-credits', {
    fields: creditsSchema.partial(),
    run: (credits) =>
      material.change(({ production, earlier }) => ({
        production: { ...production, credits: { ...production.credits, ...credits } },
        earlier,
      })),
  });
  parts.command('clear-material', {
    run: () => material.change(replaceAll(NO_PRODUCTION, 'Everything, as it was before you cleared it')),
  });
  parts.command('bring-back', { fields: byId, run: ({ id }) => material.change(bringBack(id)) });
}
