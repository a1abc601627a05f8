import * as z from 'zod';
import type { Check } from '../../../show/wire/feeds.ts';
import { RENDERERS } from '../../../show/wire/look.ts';
import type { Parts } from '../parts.ts';

const reportSchema = z.object({
  renderer: z.enum(RENDERERS),
  width: z.int().positive(),
  height: z.int().positive(),
  imagesShown: z.boolean(),
});
type Report = z.infer<typeof reportSchema>;

/** More than this, drawn without a graphics card, may not keep up. */
const SMOOTH_PIXELS = 2560 * 1600;

function judge(report: Report | undefined): Check {
  if (!report)
    return { ok: false, text: 'No stage is drawing.', remedy: 'Open the stage from the Screens page.' };
  const { renderer, width, height, imagesShown } = report;
  const text = `The stage is drawing at ${width} × ${height} with ${renderer === 'webgl' ? 'WebGL' : 'the canvas renderer'}.`;
  if (!imagesShown) {
    return {
      ok: false,
      text: 'The stage cannot show the logo or background.',
      remedy: 'Choose the image again on the Look page.',
    };
  }
  if (renderer === 'canvas' && width * height > SMOOTH_PIXELS) {
    return {
      ok: false,
      text,
      remedy: 'Motion may stutter without a graphics card. Set that display to 1920 × 1080.',
    };
  }
  return { ok: true, text };
}

/** Keeps preflight's `renderer` line true to what the open stages say of themselves. */
export function watchRenderer(parts: Parts<'check' | 'command' | 'events'>): void {
  const reports = new Map<number, Report>();
  const publish = () => {
    const checks = [...reports.values()].map(judge);
    parts.check('renderer', checks.find(({ ok }) => !ok) ?? checks[0] ?? judge(undefined));
  };
  parts.command('stage-report', {
    fields: reportSchema,
    allow: ({ screen, preview }) => screen === 'stage' && !preview,
    run(report, client) {
      if (client) reports.set(client.id, report);
      publish();
    },
  });
  parts.events.on('leave', ({ id }) => reports.delete(id) && publish());
  publish();
}
