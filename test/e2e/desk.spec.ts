import { expect, test } from './fixtures.ts';
import { openPage } from './open-page.ts';

const click = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function inAlphabetics(page, show) {
  await show.send({ type: 'start', first: 'a' });
  await show.playUntil(({ clock }) => clock !== null);
  await page.goto(show.screens.host);
}

test('the rulings and Undo are in view, whole and uncovered, on every small screen', async ({
  page,
  show,
}) => {
  await inAlphabetics(page, show);
  for (const command of ['right', 'undo', 'blackout', { type: 'key', action: 'play' }])
    await show.send(command);
  await expect(page.locator('.banner').nth(1)).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  for (const [width, height] of [
    [1024, 600],
    [1093, 525],
    [600, 960],
    [768, 1024],
    [1024, 1366],
  ]) {
    await page.setViewportSize({ width, height });
    for (const action of ['right', 'wrong', 'next', 'undo']) {
      const key = page.locator(`[data-action="${action}"]`);
      await expect(key).toBeInViewport({ ratio: 1 });
      const seen = await key.evaluate((button) => {
        const { right, bottom } = button.getBoundingClientRect();
        const label = button.querySelector('span');
        return [
          label.scrollWidth <= label.clientWidth,
          button.contains(document.elementFromPoint(right - 8, bottom - 8)),
        ];
      });
      expect(seen, `${action} at ${width}×${height}`).toEqual([true, true]);
    }
    for (const name of ['Mute', 'Blackout'])
      await expect(page.getByRole('button', { name })).toBeInViewport();
  }
});

test('the room’s buttons stay in their column in every language', async ({ page, show }) => {
  await page.setViewportSize({ width: 1024, height: 600 });
  for (const language of ['en', 'es', 'fr', 'de']) {
    await show.send({ type: 'language', language });
    await page.goto(show.screens.host);
    await page.evaluate(() => document.fonts.ready);
    const row = page.locator('.room-keys');
    await expect(row.getByRole('button').last()).toBeInViewport({ ratio: 1 });
    const cut = (element) => element.scrollWidth > element.clientWidth;
    expect(await row.evaluate(cut), language).toBe(false);
    if (language === 'en') expect(await row.getByRole('button').last().evaluate(cut)).toBe(false);
  }
});

test('Fix holds the clock, and keys that are off say so', async ({ page, show }) => {
  await inAlphabetics(page, show);
  const { revision } = await show.state();
  const running = () => expect.poll(async () => (await show.state()).clock.running);
  await click(page, 'Fix, more…');
  await running().toBe(false);
  await page.keyboard.press('r');
  await expect(page.getByRole('alert')).toContainText('close this dialog');
  await page.keyboard.press('Escape');
  await running().toBe(true);
  await show.send('pause');
  await openPage(page, 'Screens');
  await expect(page.locator('.page-screens')).toBeVisible();
  await page.keyboard.press('r');
  await expect(page.locator('.key-hint')).toContainText('on the Play page');
  expect((await show.state()).revision).toBe(revision);
});

test('a correction asks before it ends the game, and the last game can still be corrected', async ({
  page,
  show,
}) => {
  await show.send({ type: 'start', first: 'a', players: { p3: 'Cleo' } });
  await show.settle();
  await page.goto(show.screens.host);
  await click(page, 'Fix, more…');
  await page.getByLabel('Score: Cleo').fill('2000');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'End the game?' })).toContainText('Cleo wins');
  await click(page, 'Cancel');
  await page.getByLabel('Score: Cleo').fill('200');
  await click(page, 'Correct');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect((await show.playUntil(({ segment }) => segment === 'over')).score).toEqual({ a: 1200, b: 200 });

  await show.send({ type: 'lineup', format: 'password-plus-1979' });
  await expect(page.locator('.pots dt')).toHaveText(['Jackpot']);
  await click(page, 'Fix, more…');
  await page.getByLabel('Score: Cleo').fill('400');
  await page.getByLabel('Jackpot').fill('7000');
  await click(page, 'Correct');
  await expect(page.locator('.pots')).toContainText('$7,000');
  expect(await show.state()).toMatchObject({ winnings: { b: 400 }, pots: { jackpot: 10_000 } });
});

test('the first launch asks for the unit once, and a later change asks about the money', async ({
  page,
  show,
}) => {
  await page.goto(show.screens.host);
  await click(page, '£');
  await expect(page.getByText('What are you playing for?')).toBeHidden();
  await show.send({ type: 'correct', pots: { jackpot: 20_000 } });
  await openPage(page, 'Prepare');
  await expect(page.getByText('Carried over:')).toContainText('Jackpot £20,000');
  await page.getByLabel('Money unit').fill('€');
  await click(page, 'Save rules');
  await expect(page.getByRole('dialog')).toContainText('Jackpot €20,000');
  await click(page, 'Carry the amounts over');
  await expect(page.getByText('Carried over:')).toContainText('Jackpot €20,000');
});

test('typed rules outlast a change of page, Keep keeps them, and Use and Delete ask first', async ({
  page,
  show,
}) => {
  await page.goto(`${show.screens.host}#setup`);
  const seconds = page.getByLabel('Seconds');
  await seconds.fill('45');
  await openPage(page, 'Play');
  await page.getByRole('link', { name: 'rules that are not saved' }).click();
  await expect(seconds).toHaveValue('45');
  await page.getByLabel('under a name').fill('Friday');
  await click(page, 'Keep');
  await seconds.fill('50');
  for (const name of ['Delete Friday', 'Use Friday']) {
    await page.getByRole('button', { name }).dblclick();
    await click(page, 'Cancel');
  }
  await expect(seconds).toHaveValue('50');
  await click(page, 'Use Friday');
  await click(page, 'Use them');
  await expect(seconds).toHaveValue('45');
  await expect(page.getByRole('button', { name: 'Save rules' })).toBeDisabled();
});
