import type { Page, ViewportSize } from '@playwright/test';
import { EVERYDAY, WORST } from '../../show/games/sample-text.ts';
import type { SampleText } from '../../show/stage/samples/sample.ts';
import { type Players, SEATS } from '../../show/wire/terms.ts';
import { inLongestLines, type PictureSet, type Show } from './show.ts';
import { settled } from './stage-page.ts';

const LAPTOP = { width: 1366, height: 700 };
const PHONE = { width: 390, height: 750 };

async function open(page: Page, address: string, size: ViewportSize): Promise<void> {
  await page.setViewportSize(size);
  await page.goto('about:blank');
  await page.goto(address, { waitUntil: 'networkidle' });
  await page.evaluate(() => document.fonts.ready);
  if (await page.locator('.stage-preview').count()) await page.waitForSelector('.stage-preview iframe');
  for (const preview of await page.$$('iframe[src*="preview"]')) {
    const frame = await preview.contentFrame();
    if (frame) await settled(frame);
  }
}

/** Plays each game, stopping for a picture in each kind of round. */
async function eachRound(
  show: Show,
  players: Players,
  stop: (round: string) => Promise<void>,
): Promise<void> {
  await show.send({ type: 'start', format: 'super-password', first: 'a', players });
  await show.play({ type: 'right' }, { type: 'wrong' });
  for (const segment of ['puzzle', 'cashword', 'alphabetics']) {
    await show.playUntil((state) => state.segment === segment && state.awaiting === 'guess');
    if (segment === 'alphabetics') await show.send({ type: 'pause' });
    await stop(segment);
  }
  await show.send({ type: 'resume' });
  await show.playUntil(({ segment }) => segment === 'over');
  await show.send({ type: 'start', format: 'pass-ackwords', first: 'a', players });
  await show.play({ type: 'pick', clue: 3 }, { type: 'wrong' });
  await stop('card');
  await show.send({ type: 'abandon' });
  await show.send({ type: 'start', format: 'password-1961', first: 'a', players });
  await show.play({ type: 'wrong' }, { type: 'wrong' });
  await stop('word');
  await show.playUntil((state) => state.segment === 'lightning' && state.awaiting === 'guess');
  await show.play({ type: 'right' }, { type: 'pass' }, { type: 'pause' });
  await stop('lightning');
}

const addressesIn = (page: Page, name: string) =>
  page
    .getByRole('navigation', { name })
    .getByRole('link')
    .evaluateAll((links: HTMLAnchorElement[]) => links.map(({ hash }) => hash));

const host =
  ({ players }: SampleText): PictureSet =>
  async ({ show, page, snap }) => {
    await open(page, show.screens.host, LAPTOP);
    await snap('play-idle');
    await eachRound(show, players, async (round) => {
      await open(page, show.screens.host, LAPTOP);
      await snap(`play-${round}`);
    });
    for (const tab of await addressesIn(page, 'Tabs')) {
      await open(page, show.screens.host + tab, LAPTOP);
      for (const hash of new Set([tab, ...(await addressesIn(page, 'Pages'))])) {
        if (hash !== tab) await open(page, show.screens.host + hash, LAPTOP);
        if (hash !== '#play') await snap(hash.slice(1));
      }
    }
  };

const seats =
  ({ players }: SampleText): PictureSet =>
  ({ show, page, snap }) =>
    eachRound(show, players, async (round) => {
      for (const seat of SEATS) {
        await open(page, show.screens[seat], PHONE);
        await snap(`${round}-${seat}`);
      }
      await show.post({ type: 'confirm-givers' });
      await open(page, show.screens.givers, LAPTOP);
      await snap(`${round}-givers`);
    });

const presenter =
  ({ players }: SampleText): PictureSet =>
  ({ show, page, snap }) =>
    eachRound(show, players, async (round) => {
      await open(page, show.screens.presenter, PHONE);
      await snap(round);
    });

const audience: PictureSet = async ({ show, page, snap }) => {
  await show.send({ type: 'crowd', on: true });
  await open(page, show.screens.crowd, PHONE);
  await snap('join');
  await page.getByRole('button', { name: 'Give me a name' }).click();
  await page.getByText('0 points').waitFor();
  await eachRound(show, EVERYDAY.players, async (round) => {
    await open(page, show.screens.crowd, PHONE);
    await snap(round);
  });
};

export const CONTROL_SETS = {
  audience,
  host: host(EVERYDAY),
  'host-worst': host(WORST),
  seats: seats(EVERYDAY),
  'seats-worst': seats(WORST),
  presenter: presenter(EVERYDAY),
  'presenter-longest-lines': inLongestLines(presenter(WORST)),
  'host-longest-lines': inLongestLines(host(WORST)),
  'seats-longest-lines': inLongestLines(seats(WORST)),
};
