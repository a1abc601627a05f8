import { FORMATS } from '../../show/games/definitions.ts';
import { SAMPLE_NAMES } from '../../show/games/scenes.ts';
import { type Look, THEME_NAMES } from '../../show/wire/look.ts';
import { inLongestLines, type PictureSet } from './show.ts';
import { FULL_HD, LONG_TITLE, SHAPES, settled, showSample } from './stage-page.ts';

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

/** The how-to-play cards, which the samples only imitate. */
const rules: PictureSet = async ({ show, page, snap }) => {
  await show.send({ type: 'look', reducedMotion: true });
  await page.setViewportSize(FULL_HD);
  for (const format of FORMATS) {
    let count = 0;
    let state = await show.send({ type: 'start', format, first: 'a' });
    while (state.segment !== 'over') {
      if ((await show.sceneKind()) === 'how-to-play') {
        await page.goto(show.screens.stage);
        await settled(page);
        await snap(`${format}-${++count}`);
      }
      state = await show.step(state);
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
  'longest-lines': inLongestLines(scenes({}, 'stage', '&worst')),
  'stream-longest-lines': inLongestLines(scenes({ stream: 'key', tellViewers: true }, 'stream', '&worst')),
  'rules-longest-lines': inLongestLines(rules),
  shapes,
};
