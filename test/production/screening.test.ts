import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { joinAs } from '../support/socket.ts';
import { openStudio, video } from './support.ts';

async function withVideo(file = 'minute.webm', query = '') {
  const show = await openStudio();
  const { id, path } = await show.upload(`video?name=Advert${query}`, video(file));
  return {
    ...show,
    id,
    path,
    scene: async () => (await show.view('stage')).scene,
    screening: async () => (await show.feeds()).screening,
    told: async () => ((await show.feeds()).notices ?? []).map(({ text }) => text).join('\n'),
  };
}

/** Goes on to the video, as the first thing in an evening's order. */
async function playInOrder(show) {
  const teams = [
    ['Ana', 'Ben'],
    ['Cleo', 'Dev'],
  ];
  await show.send({ type: 'evening', plan: 'knockout', teams, outline: [{ slide: show.id }, { game: {} }] });
  if ((await show.scene()).kind !== 'slide') await show.send('next');
}

test('a video that ends moves the order on', async () => {
  const show = await withVideo('second.mp4');
  await playInOrder(show);
  expect(await show.screening()).toMatchObject({ video: show.path });
  await expect.poll(async () => (await show.scene()).kind, { timeout: 10_000 }).toBe('up-next');
  expect(await show.screening()).toBeNull();
});

test.each([
  [{ type: 'blackout' }, { type: 'blackout' }],
  [{ type: 'test-card' }, { type: 'test-card' }],
  [
    { type: 'cover', cover: 'holding' },
    { type: 'cover', cover: null },
  ],
])('%j holds a video, which then goes on from where it was', async (hold, release) => {
  const show = await withVideo();
  await playInOrder(show);
  const { startsAt } = await show.screening();
  await expect.poll(() => show.parts.now() - startsAt, { timeout: 5000 }).toBeGreaterThan(100);
  show.parts.send(hold);
  expect(await show.screening()).toBeNull();
  show.parts.send(release);
  const releasedAt = show.parts.now();
  // A fresh start would be 500 ms off.
  expect((await show.screening()).startsAt - releasedAt).toBeLessThanOrEqual(400);
});

test('a video is skipped once every stage has given up, and only then', async () => {
  const show = await withVideo();
  const { stage, stream } = show.screens;
  const pages = await Promise.all([`${stage}&preview=1`, stream, stage, stage].map((each) => joinAs(each)));
  const last = pages.pop();
  await show.send({ type: 'show-slide', id: show.id });
  const failure = { type: 'video-failed', since: (await show.scene()).since, why: 'stalled' };
  for (const page of pages) await page.send(failure);
  await last.send({ ...failure, since: 1 });
  expect([(await show.scene()).kind, await show.told()]).toEqual([
    'slide',
    'The video "Advert" stalled on one of the stages.',
  ]);
  await last.send(failure);
  expect([(await show.scene()).kind, await show.told()]).toEqual([
    'idle',
    'The video "Advert" stalled, so it was skipped.',
  ]);
});

test('a video whose file has gone is skipped, and undo can come back past it', async () => {
  const show = await withVideo();
  rmSync(join(show.dataDir, show.path.replace('/files/', '')));
  expect((await show.request(show.path)).status).toBe(404);
  await playInOrder(show);
  expect((await show.scene()).kind).toBe('up-next');
  expect(await show.told()).toContain('"Advert" has no file that can be played, so it was skipped');
  await show.send('undo');
  expect([(await show.scene()).kind, await show.screening()]).toEqual(['slide', null]);
});

test('a video that repeats outlasts its length', async () => {
  const show = await withVideo('second.mp4', '&seconds=0.1');
  await show.send({ type: 'edit-slide', id: show.id, repeat: true });
  await show.send({ type: 'show-slide', id: show.id });
  const screening = await show.screening();
  await expect.poll(() => show.parts.now() - screening.startsAt, { timeout: 5000 }).toBeGreaterThan(600);
  expect(await show.screening()).toEqual({ ...screening, repeatSeconds: 0.1 });
});
