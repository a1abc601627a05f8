import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures.ts';
import { openPage } from './open-page.ts';

const key = (control) => ({ kind: 'keyboard', device: 'Keyboard', control });
const buzzer = (page, index) =>
  page.getByRole('region', { name: 'Players' }).getByRole('listitem').nth(index);
const lockout = (page) => page.getByRole('region', { name: 'Lockout' });
const winner = (show) => expect.poll(async () => (await show.state()).buzzers.winner);

async function expectTidy(page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
}

test('four players are assigned by pressing, are checked, and race', async ({ page, show }) => {
  const keys = ['q', 'r', 'o', 'Space'];
  await show.send({ type: 'lineup', players: { p1: 'Ana', p2: 'Ben', p3: 'Cleo', p4: 'Dev' } });
  await page.goto(`${show.screens.host}#buzzers`);
  await page.getByRole('button', { name: 'Assign everyone' }).press('Enter');
  for (const [index, name] of ['Ana', 'Ben', 'Cleo', 'Dev'].entries()) {
    await expect(page.getByText(`${name}: press your buzzer`)).toBeVisible();
    if (index === 1) await expectTidy(page);
    await page.keyboard.press(keys[index]);
    // R and Space are the host's.
    if (index % 2)
      await page.getByRole('button', { name: `Use ${index === 1 ? 'R' : 'Space'} anyway` }).click();
  }
  await expect(buzzer(page, 3)).toContainText('Key Space');
  await expect(page.getByText('press your buzzer')).toBeHidden();

  await page.getByRole('button', { name: 'Buzzer check' }).click();
  await expect(buzzer(page, 0)).toContainText('Press now');
  for (const [index, name] of keys.entries()) {
    await page.keyboard.press(name, { delay: 20 });
    await expect(buzzer(page, index)).toContainText('Works');
  }
  await expect(page.getByText('Every buzzer works')).toBeVisible();
  await page.getByRole('button', { name: 'Finish the check' }).click();

  await page.keyboard.press('a');
  await expect(lockout(page).getByRole('status')).toContainText('Armed');
  await page.keyboard.press('o', { delay: 20 });
  await page.keyboard.press('q');
  await expect(lockout(page).getByRole('row')).toHaveText([/1Cleo.+ after arming/, /2Ana\+[\d.]+ ms/]);
  await expectTidy(page);
  await page.getByRole('button', { name: 'Void buzz' }).click();
  await expect(lockout(page).getByRole('status')).toContainText('Armed');
});

test("a buzzer's key never rules or repeats, and in a text box it only types", async ({ page, show }) => {
  await show.send({ type: 'buzzer-assign', target: 'p2', button: key('KeyR') });
  await show.send({ type: 'start', first: 'a' });
  const { turn } = await show.settle();
  await page.goto(show.screens.host);
  const strip = page.getByRole('region', { name: 'Buzzers' });
  await expect(strip).toContainText('I have it');
  await page.keyboard.down('r');
  await show.send('arm');
  await page.waitForTimeout(300);
  await page.keyboard.down('r');
  await page.keyboard.up('r');

  await openPage(page, 'Buzzers');
  await expect(lockout(page).getByRole('status')).toContainText('Armed');
  await page.getByLabel('Name for buzzer 1').pressSequentially('Mario');
  await expect(page.getByLabel('Name for buzzer 1')).toHaveValue('Mario');
  await expect(page.getByText('Keyboard buzzers cannot be heard')).toBeVisible();
  await winner(show).toBe(null);
  await page.keyboard.press('Escape');
  await page.keyboard.press('r');
  await winner(show).toBe('p2');
  expect(await show.state()).toMatchObject({ turn, awaiting: 'guess' });
});

test('the play page shows a toss-up in a small strip, and nothing before', async ({ page, show }) => {
  await show.send({ type: 'start', players: { p1: 'Ana' } });
  await page.goto(show.screens.host);
  await page.locator('.page-play').waitFor();
  const strip = page.getByRole('region', { name: 'Buzzers' });
  await expect(strip).toBeHidden();
  while (!(await show.post({ type: 'toss-up' })).ok) await show.send('next');
  await show.settle();
  await expect(strip).toContainText('Armed');
  await show.send({ type: 'buzz', seat: 'p1' });
  await expect(strip.getByRole('status')).toContainText('Ana');
  expect((await strip.boundingBox()).height).toBeLessThanOrEqual(90);
  await strip.getByRole('button', { name: 'Void buzz' }).click();
  await expect(strip).toContainText('Armed');
});

test('a gamepad is assigned and wins a race', async ({ page, show }) => {
  await page.addInitScript(() => {
    const pad = {
      id: 'Arcade encoder',
      index: 0,
      timestamp: 0,
      buttons: [{ pressed: false }, { pressed: false }],
    };
    navigator.getGamepads = () => [null, pad];
    window.holdPad = (pressed) =>
      Object.assign(pad, { timestamp: performance.now(), buttons: [{ pressed: false }, { pressed }] });
  });
  await page.goto(`${show.screens.host}#buzzers`);
  await buzzer(page, 2)
    .getByRole('button', { name: /^Assign/ })
    .click();
  await expect(page.getByText('press your buzzer')).toBeVisible();
  await page.evaluate(() => window.holdPad(true));
  await expect(buzzer(page, 2)).toContainText('Button 2 · Arcade encoder');
  await page.evaluate(() => window.holdPad(false));
  await expect(buzzer(page, 2).locator('.down')).toBeHidden();
  await show.send('arm');
  await page.waitForTimeout(100);
  await page.evaluate(() => window.holdPad(true));
  await winner(show).toBe('p3');
});

test('a buzz-in round is played on screen and picks the contestants', async ({ page, show }) => {
  await page.goto(`${show.screens.host}#buzzers`);
  await page.getByRole('button', { name: 'Add a player' }).click();
  await page.getByLabel('Name for buzzer 5').fill('Esi');
  await page.getByRole('button', { name: 'Add a player' }).click();
  await page.getByLabel('Name for buzzer 6').fill('<b>Finn</b>');
  await page.getByLabel('On stage').click();
  for (const name of ['Esi', 'Esi', '<b>Finn</b>']) {
    await lockout(page).getByRole('button', { name: 'Arm' }).click();
    await page.getByRole('button', { name: `Press for ${name}` }).click();
    await expect(lockout(page).getByRole('status')).toContainText(name);
    await lockout(page).getByRole('button', { name: 'Right' }).click();
  }
  await expectTidy(page);
  const [log] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save the log as CSV' }).click(),
  ]);
  expect(readFileSync(await log.path(), 'utf8').match(/a point to Esi/g)).toHaveLength(2);
  await page.getByRole('button', { name: 'Make the top two the contestants' }).click();
  await expect(page.getByLabel('On stage')).not.toBeChecked();
  await expect(buzzer(page, 0)).toContainText('Esi');
  await expect(buzzer(page, 2)).toContainText('<b>Finn</b>');
});

test('a buzzer goes with its player to another seat only while the switch is on', async ({ page, show }) => {
  await show.send({ type: 'lineup', players: { p1: 'Ana', p3: 'Cleo' } });
  await show.send({ type: 'buzzer-assign', target: 'p1', button: key('KeyQ') });
  await page.goto(`${show.screens.host}#buzzers`);
  const follow = page.getByLabel('A buzzer or phone goes with its player');
  for (const [on, players, holder] of [
    [true, { p1: 'Cleo', p3: 'Ana' }, 'Ana'],
    [false, { p1: 'Ana', p3: 'Cleo' }, 'Cleo'],
  ]) {
    if ((await follow.isChecked()) !== on) await follow.click();
    await expect(follow).toBeChecked({ checked: on });
    await show.send({ type: 'lineup', players });
    await expect(buzzer(page, 2)).toContainText(holder);
    await expect(buzzer(page, 2)).toContainText('Key Q');
  }
});
