import { chromium } from '@playwright/test';
import { findBrowser } from '../../scripts/lib/browser.js';
import { FULL_HD, settled, showSample } from '../stage/stage-page.ts';
import { serve } from '../support/serve.ts';

const RUNS = 3;
const REST_MS = 3000;
/** Each is entered from the holding screen, so that every piece of it has to be painted. */
const SCENES = ['jackpot', 'titles', 'alphabetics', 'puzzle-solved', 'introductions-teams'];

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

function emptyLoop(page) {
  return page.evaluate(async (ms) => {
    const start = await new Promise(requestAnimationFrame);
    let [frames, now] = [0, start];
    for (; now - start < ms; frames++) now = await new Promise(requestAnimationFrame);
    return (frames * 1000) / (now - start);
  }, REST_MS);
}

/** Frames that the stage drew each second while anything moved. A pause in a build-up draws none, and is left out. */
async function framesThrough(page, scene) {
  await showSample(page, 'holding');
  return page.evaluate(async (name) => {
    location.hash = name;
    await new Promise((resolve) => window.addEventListener('hashchange', resolve, { once: true }));
    let [frames, moving, drew] = [0, 0, true];
    while (!window.stage.settled) {
      const [start, before] = [performance.now(), window.stage.framesDrawn];
      await new Promise(requestAnimationFrame);
      const draws = window.stage.framesDrawn > before;
      // A frame's cost may fall in the interval after it.
      if (draws || drew) moving += performance.now() - start;
      if (draws) frames++;
      drew = draws;
    }
    return (frames * 1000) / moving;
  }, scene);
}

export default async function frames() {
  const show = await serve();
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--disable-gpu'] });
  try {
    const page = await browser.newPage({ viewport: FULL_HD });
    const baseline = await emptyLoop(page);
    await page.goto(`${show.screens.stage}&sample&renderer=canvas`);
    const rows = [];
    for (const scene of SCENES) {
      const rates = [];
      while (rates.length < RUNS) rates.push(await framesThrough(page, scene));
      const value = median(rates);
      const met = value >= 55 || value >= 0.9 * baseline;
      rows.push({
        name: `Frames a second: ${scene}`,
        value,
        baseline,
        unit: 'fps',
        target: '55, or 0.9 of an empty loop',
        met,
      });
    }

    await settled(page);
    const drawn = () => page.evaluate(() => window.stage.framesDrawn);
    const before = await drawn();
    await page.waitForTimeout(REST_MS);
    const value = (await drawn()) - before;
    const offered = Math.round((baseline * REST_MS) / 1000);
    return [
      ...rows,
      {
        name: 'Frames drawn while nothing moves',
        value,
        baseline: offered,
        unit: 'frames',
        target: 'none',
        met: value === 0,
      },
    ];
  } finally {
    await browser.close();
    await show.stop();
  }
}
