import { readFileSync } from 'node:fs';
import { gameRow } from '../../electron/server/results/rows.ts';
import { records } from '../results/records.ts';
import { expect, expectAccessible, PLAYERS, spills, test } from './phone.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('results fill in as games are played, keep units apart, and are saved', async ({ show, page }) => {
  await page.goto(`${show.screens.host}#results`);
  await expect(page.getByText('Nobody has played for money yet.')).toBeVisible();
  const name = '=<b>Ana</b>';
  for (const format of ['super-password', 'super-password-1984']) {
    await show.send({ type: 'start', format, first: 'a', players: { ...PLAYERS, p1: name } });
    await show.playUntil(({ segment }) => segment === 'over');
  }
  await expect(page.getByRole('row').filter({ hasText: name })).toContainText(['$6,600', '13,200']);
  expect(await saved(page, 'Save as CSV')).toContain(`'${name},13200,`);

  for (const [list, text] of [
    ['Champions', 'Reigning'],
    ['Pots', '$5,000'],
    ['Games', 'Super Password 1984'],
    ['Timed log', '00:00:00.000'],
  ]) {
    await button(page, list).press('Enter');
    await expect(page.getByRole('table')).toContainText(text);
    expect(await spills(page)).toEqual([]);
    await expectAccessible(page);
  }
  await button(page, 'Games').click();
  await page
    .getByRole('button', { name: /Timed log of game/ })
    .last()
    .click();
  const [first] = (await show.get('/api/results')).games;
  expect(JSON.parse(await saved(page, 'Save as JSON'))).toEqual(
    await show.get(`/api/results/log.json?game=${first.id}`),
  );
});

test('a thousand games come a page at a time, latest first', async ({ show, page }) => {
  const games = records(
    ...Array.from({ length: 1000 }, (_, index) => ({ players: { p1: `Player ${index + 1}` } })),
  );
  const json = { scope: 'all', games: games.map(gameRow), payouts: [], champions: [], pots: [] };
  await page.route('**/api/results?*', (route) => route.fulfill({ json }));
  await page.goto(`${show.screens.host}#results`);
  await button(page, 'Games').click();
  await expect(page.locator('tbody tr')).toHaveCount(50);
  await button(page, 'Next').click();
  await expect(page.getByText('51 to 100 of 1,000')).toBeVisible();
  await expect(page.locator('tbody tr').first()).toContainText('Player 950');
});
