import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { findBrowser } from '../../scripts/lib/browser.js';
import { tone, wavFile } from '../audio/wavs.ts';
import { joinAs } from '../support/socket.ts';
import { eavesdropOn } from './eavesdrop.ts';
import { expect, test } from './fixtures.ts';

test.use({
  launchOptions: {
    executablePath: findBrowser(),
    args: ['--use-fake-device-for-media-stream', '--autoplay-policy=document-user-activation-required'],
  },
});

async function openDesk(context, show) {
  const host = await eavesdropOn(context, `${show.screens.host}#sound`);
  await host.getByRole('heading', { name: 'Levels' }).click();
  await expect(host.getByText("The host's window plays sound")).toBeVisible();
  await host.waitForFunction(() => window.meter);
  return host;
}

test('a browser that wants a click first says so, until it has had one', async ({ page, show }) => {
  // Watched from outside, because Playwright's own look at a page counts as a gesture.
  const watcher = await joinAs(show.screens.host);
  const notices = () => JSON.stringify(watcher.feeds.notices ?? []);
  await page.goto(`${show.screens.host}#sound`, { waitUntil: 'commit' });
  await expect.poll(notices).toContain('Click anywhere');
  await page.mouse.click(5, 690);
  await expect.poll(notices).not.toContain('Click anywhere');
  await expect.poll(() => watcher.feeds.preflight.sound.ok).toBe(true);
  watcher.close();
});

test('one window plays each cue once; undo, redo and reload play none; the stage takes over', async ({
  context,
  show,
}) => {
  const stage = await eavesdropOn(context, show.screens.stage);
  await stage.mouse.click(5, 5);
  await stage.waitForFunction(() => window.meter);
  const host = await openDesk(context, show);
  await show.send('start');
  await show.play('right');
  await expect.poll(() => host.times('right')).toBe(1);

  await show.send('undo');
  await show.send('redo');
  await show.send({ type: 'sound-play', sound: 'pass' });
  await expect.poll(() => host.times('pass')).toBe(1);
  expect(await host.times('right')).toBe(1);

  await host.reload();
  await host.getByRole('heading', { name: 'Levels' }).click();
  await host.waitForFunction(() => window.meter);
  await show.send({ type: 'sound-play', sound: 'pass' });
  await expect.poll(() => host.times('pass')).toBe(1);
  expect(await host.effects()).toHaveLength(1);
  expect(await stage.effects()).toEqual([]);

  await stage.evaluate(() => delete window.meter);
  await host.close();
  await stage.waitForFunction(() => window.meter);
  await show.play('wrong');
  await expect.poll(() => stage.times('wrong')).toBe(1);
});

test('the theme plays under a cover in unbroken parts, and obeys its fader, ducking and the mute', async ({
  context,
  show,
}) => {
  const host = await openDesk(context, show);
  await show.send({ type: 'cover', cover: 'holding' });
  await expect.poll(async () => (await host.parts()).length).toBeGreaterThan(3);
  const [one, next] = (await host.parts()).slice(-2);
  expect(next.at - one.at).toBeCloseTo(2, 6);
  await expect.poll(host.peak).toBeGreaterThan(0.15);

  await host.getByRole('button', { name: 'Mute' }).click();
  await expect.poll(host.peak).toBeLessThan(0.001);
  await host.getByRole('button', { name: 'Mute' }).click();
  await expect.poll(host.peak).toBeGreaterThan(0.15);

  // With the effects fader down, all that a fanfare does is to duck the music.
  await host.getByRole('slider', { name: 'Effects' }).press('Home');
  await host.getByRole('button', { name: /^Jackpot/ }).click();
  await expect.poll(host.peak).toBeLessThan(0.001);
  await host.getByRole('button', { name: 'Stop' }).click();
  await expect.poll(host.peak).toBeGreaterThan(0.15);

  await host.getByRole('slider', { name: 'Music' }).press('Home');
  await expect.poll(host.peak).toBeLessThan(0.001);
});

test('the theme is full in the titles, and drops when the host has lines to say', async ({
  context,
  show,
}) => {
  const host = await openDesk(context, show);
  await show.send({ type: 'sound-levels', effects: 0, ducking: false });
  await show.send('start');
  await expect.poll(host.peak).toBeGreaterThan(0.2);
  await show.send('next');
  await expect.poll(host.peak).toBeLessThan(0.15);
  expect(await host.peak()).toBeGreaterThan(0.03);
});

test('the last five seconds tick, and then time is up', async ({ context, show }) => {
  const host = await openDesk(context, show);
  await show.send({ type: 'rules', format: 'super-password', rules: { seconds: 10 } });
  await show.send('start');
  await show.playUntil((state) => state.clock?.running);
  await expect.poll(() => host.times('time-up'), { timeout: 30_000 }).toBe(1);
  expect(await host.times('tick')).toBe(5);
});

test("a producer's file replaces a cue, falls back when it is lost, and can be put back", async ({
  context,
  show,
}) => {
  const host = await openDesk(context, show);
  const pad = host.getByRole('button', { name: /^Jackpot/ });
  async function choose(name, buffer) {
    const chooser = host.waitForEvent('filechooser');
    await host.getByRole('button', { name: 'Replace Jackpot' }).press('Enter');
    await (await chooser).setFiles({ name, mimeType: 'audio/wav', buffer });
  }
  await choose('notes.wav', Buffer.from('not a sound'));
  await expect(host.getByText('"notes.wav" cannot be used for Jackpot: it is damaged')).toBeVisible();

  await choose('<b>Ta-da</b>.wav', wavFile(tone({ rate: 44_100, seconds: 3 }), { rate: 44_100 }));
  await expect(pad).toContainText('<b>Ta-da</b>.wav');
  await pad.click();
  await expect.poll(async () => (await host.effects())[0]?.length).toBeCloseTo(96_000, -2);
  expect((await new AxeBuilder({ page: host }).analyze()).violations).toEqual([]);
  expect(await host.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);

  const folder = join(show.dataDir, 'sounds');
  rmSync(join(folder, readdirSync(folder)[0]));
  await pad.click();
  await expect.poll(() => host.times('jackpot')).toBe(1);
  await expect(pad).toContainText('File missing');

  await host.getByRole('button', { name: 'Put back the built-in Jackpot' }).press('Enter');
  await expect(pad).toContainText('Built in');
});

test('a chosen output is used, given up when it is unplugged, and taken again when it returns', async ({
  context,
  show,
}) => {
  await context.grantPermissions(['microphone']);
  const host = await openDesk(context, show);
  const sink = () => host.evaluate(() => window.meter.context.sinkId);
  const plug = (pluggedIn) =>
    host.evaluate((pluggedIn) => {
      if (pluggedIn) delete navigator.mediaDevices.enumerateDevices;
      else navigator.mediaDevices.enumerateDevices = async () => [];
      navigator.mediaDevices.dispatchEvent(new Event('devicechange'));
    }, pluggedIn);

  await host.getByLabel('Play through').selectOption('Fake Audio Output 2');
  await expect.poll(sink).not.toBe('');
  await plug(false);
  await expect.poll(sink).toBe('');
  await expect(host.locator('.notice', { hasText: '"Fake Audio Output 2" is not available' })).toBeVisible();
  await host.getByRole('button', { name: 'Test tone' }).click();
  await expect.poll(host.peak).toBeGreaterThan(0.05);

  await plug(true);
  await expect.poll(sink).not.toBe('');
  await expect(host.locator('.notice', { hasText: 'not available' })).toBeHidden();
});
