import { SAMPLE_NAMES } from '../../show/games/scenes.ts';
import { type Look, THEME_NAMES } from '../../show/wire/look.ts';
import type { PictureSet } from './show.ts';
import { FULL_HD, LONG_TITLE, SHAPES, showSample } from './stage-page.ts';

const scenes =
  (look: Partial<Look>, screen: 'stage' | 'stream', query = ''): PictureSet =>
  async ({ show, page, snap }) => {
    await show.send({ type: 'look', reducedMotion: true, ...look });
    await page.setViewportSize(FULL_HD);
    await page.goto(`${show.screens[screen]}&sample${query}`);
    for (const name of SAMPLE_NAMES) {
      await showSample(page, name);
      await snap(name);
    }
  };

const shapes: PictureSet = async ({ show, page, snap }) => {
  await page.goto(`${show.screens.stage}&sample`);
  for (const [shape, size] of Object.entries(SHAPES)) {
    await page.setViewportSize(size);
    for (const [index, name] of ['puzzle', 'titles', 'alphabetics'].entries()) {
      await show.send({ type: 'look', reducedMotion: true, theme: THEME_NAMES[index] });
      await page.reload();
      await showSample(page, name);
      await snap(`${shape}-${name}`);
    }
  }
};

export const STAGE_SETS: Record<string, PictureSet> = {
  ...Object.fromEntries(
    THEME_NAMES.flatMap((theme) => [
      [theme, scenes({ theme }, 'stage')],
      [`${theme}-worst`, scenes({ theme, title: LONG_TITLE }, 'stage', '&worst')],
    ]),
  ),
  stream: scenes({ stream: 'transparent', tellViewers: true }, 'stream'),
  'stream-worst': scenes({ stream: 'key', tellViewers: true }, 'stream', '&worst'),
  shapes,
};
