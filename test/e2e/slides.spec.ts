import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { plainImage, wordsOn } from '../stage/stage-page.ts';
import { eavesdropOn } from './eavesdrop.ts';
import { expect, test } from './fixtures.ts';

const VIDEO = readFileSync('test/fixtures/videos/minute.webm');
const file = (name, buffer = plainImage(16, 9, [200, 0, 0]), mimeType = 'image/png') => ({
  name,
  buffer,
  mimeType,
});

async function addVideo(show) {
  const response = await show.request('/api/production/video?name=Advert', { method: 'POST', body: VIDEO });
  return (await response.json()).id;
}

test.use({ viewport: { width: 1024, height: 600 } });

test('the producer makes slides unseen by the room, shows one, and takes back a slip', async ({
  page,
  show,
}) => {
  await page.goto(`${show.screens.host}#slides`);
  await page
    .locator('input[type=file][multiple]')
    .setInputFiles([
      file('Slide10.png'),
      file('Slide2.png'),
      file('notes.png', Buffer.from('notes')),
      file('Advert.webm', VIDEO, 'video/webm'),
    ]);
  await expect(page.locator('.problem')).toContainText('"notes.png": That file is not a PNG');
  await page.getByRole('button', { name: '+ Text' }).click();
  await expect(page.getByLabel('Heading')).toBeFocused();
  await page.keyboard.type('Bar');
  await expect(page.locator('.slide-name b')).toHaveText(['Advert', 'Slide2', 'Slide10', 'Bar']);
  await expect(page.frameLocator('iframe').locator('#description')).toHaveText('Bar');
  expect((await show.view('stage')).scene.kind).toBe('idle');

  await page.getByLabel('Heading').fill('x'.repeat(81));
  await expect(page.getByText('that is 81 characters, and there is room for 80')).toBeVisible();
  await page.getByRole('button', { name: 'Show Bar' }).click();
  await page.getByRole('button', { name: 'Take down Bar' }).click();
  await page.getByRole('button', { name: 'Remove', exact: true }).dblclick();
  await page.getByRole('button', { name: 'Bring back: The slide "Bar"' }).click();
  await expect(page.locator('.slide-name b')).toHaveText(['Advert', 'Slide2', 'Slide10', 'Bar']);
  expect((await new AxeBuilder({ page }).exclude('iframe').analyze()).violations).toEqual([]);
});

test('sponsors, prizes, credits and photos are typed in and kept', async ({ page, show }) => {
  await show.send({ type: 'set-profile', name: 'Ana Díaz' });
  await page.goto(`${show.screens.host}#sponsors`);
  await page.getByLabel("A new sponsor's name").fill('Acme');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Cashword', exact: true }).click();
  await page.getByRole('textbox', { name: 'Winning the evening' }).fill('a ham');
  await page.locator('input[type=file][multiple]').setInputFiles([file('ana_diaz.png')]);
  await page.getByLabel('Client').fill('Contoso');
  await page.evaluate(() => location.assign('#results'));
  await expect
    .poll(() => show.get('/api/production'))
    .toMatchObject({
      sponsors: [{ name: 'Acme', presents: ['cashword'] }],
      prizes: { evening: { name: 'a ham' } },
      credits: { client: 'Contoso' },
      profiles: [{ name: 'Ana Díaz', photo: expect.stringContaining('.png') }],
    });
  await page.goBack();
  await page.getByLabel('Client').waitFor();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('a video is heard through the faders of one window, survives a reload, and stops on Next', async ({
  page: stage,
  context,
  show,
}) => {
  const host = await eavesdropOn(context, `${show.screens.host}#sound`);
  await host.getByRole('heading', { name: 'Levels' }).click();
  await host.waitForFunction(() => window.meter);
  await stage.goto(show.screens.stage);
  await show.send({ type: 'show-slide', id: await addVideo(show) });
  const player = () => stage.locator('video').evaluate(({ currentTime, muted }) => ({ currentTime, muted }));
  await expect.poll(async () => (await player()).currentTime).toBeGreaterThan(2);
  await stage.reload();
  await expect.poll(async () => (await player()).currentTime).toBeGreaterThan(0);
  expect(await player()).toEqual({ currentTime: expect.any(Number), muted: true });
  expect((await player()).currentTime).toBeGreaterThan(2);

  await expect.poll(host.peak).toBeGreaterThan(0.1);
  await show.send({ type: 'sound-levels', music: 50 });
  await expect.poll(host.peak).toBeLessThan(0.05);
  await show.send({ type: 'sound-levels', muted: true });
  await expect.poll(host.peak).toBeLessThan(0.001);
  await show.send({ type: 'sound-levels', muted: false });
  await expect.poll(host.peak).toBeGreaterThan(0.02);
  await show.send({ type: 'key', action: 'next' });
  await expect(stage.locator('video')).toHaveCount(0);
  await expect.poll(host.peak).toBeLessThan(0.001);
});

for (const [fault, answer, words] of [
  ['cannot be read', (route) => route.fulfill({ body: 'no video' }), 'could not be played'],
  ['never arrives', () => {}, 'stalled'],
]) {
  test(`a video that ${fault} is skipped, with a word to the host`, async ({ page: stage, show }) => {
    await stage.route('**/files/production/*', answer);
    await stage.goto(show.screens.stage);
    await expect.poll(() => wordsOn(stage)).not.toEqual([]);
    await show.send({ type: 'show-slide', id: await addVideo(show) });
    await expect.poll(async () => (await show.view('stage')).scene.kind).toBe('idle');
    await expect(stage.locator('video')).toHaveCount(0);
    await stage.goto(show.screens.host);
    await expect(stage.getByText(`The video "Advert" ${words}, so it was skipped.`).first()).toBeVisible();
  });
}
