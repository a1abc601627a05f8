import AxeBuilder from '@axe-core/playwright';
import { expect, markupOf, test } from './fixtures.ts';
import { openPage } from './open-page.ts';

const LONG = {
  p1: 'Maximiliana Featherstonehaugh-Cholmondel',
  p2: 'Αλεξάνδρα Παπαδοπούλου',
  p3: '<b>=Zoë</b>',
  p4: 'Александр 王小明',
};

const button = (page, action) => page.locator(`[data-action="${action}"]`).last();
const faults = async (page) =>
  (await new AxeBuilder({ page }).exclude('iframe').analyze()).violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html}`,
  );

async function atFirstPassword(page, show, fields = {}) {
  await show.send({ type: 'start', first: 'a', ...fields });
  const state = await show.settle();
  await page.goto(show.screens.host);
  await expect(page.locator('.secret-word')).toContainText(state.word);
  return state;
}

test('a new host types four names, and is playing after a few presses of one key', async ({ page, show }) => {
  await page.goto(show.screens.host);
  await page.getByLabel('Left contestant').click();
  await page.keyboard.type('Wren Ray\nBen');
  await page.keyboard.press('Tab');
  await page.keyboard.type('Cleo\nDev\n');
  await expect(async () => {
    await page.keyboard.press('Space');
    expect((await show.state()).awaiting).toBe('guess');
  }).toPass({ intervals: [400] });
  expect((await show.view('host')).players).toEqual({ p1: 'Wren Ray', p2: 'Ben', p3: 'Cleo', p4: 'Dev' });
});

test('four names typed over a champion play the next game, and a fifth rules on nothing', async ({
  page,
  show,
}) => {
  await show.send({ type: 'start', first: 'a' });
  const { revision } = await show.playUntil(({ segment }) => segment === 'over');
  await page.goto(show.screens.host);
  await page.getByLabel('Returning champion').click();
  await page.keyboard.type('Ana\nBen\nCleo\nDev Diaz\nzac b\n');
  await expect(page.getByRole('alert')).toContainText('looks like typing');
  await expect(page.getByRole('button', { name: 'Bring back' })).toBeVisible();
  expect(await show.state()).toMatchObject({ revision, champion: { wins: 1 } });
  await page.keyboard.press('Escape');
  await page.keyboard.press('Space');
  await expect.poll(async () => (await show.state()).winner).toBe(null);
  expect((await show.view('host')).players).toEqual({ p1: 'Ana', p2: 'Ben', p3: 'Cleo', p4: 'Dev Diaz' });
});

test('leaving a name box moves no button from under the mouse', async ({ page, show }) => {
  await page.goto(show.screens.host);
  const demo = page.getByRole('button', { name: 'Watch a demo show' });
  await page.getByLabel('Left contestant').click();
  await page.evaluate(() => document.fonts.ready);
  const whileTyping = await demo.boundingBox();
  await page.keyboard.press('Escape');
  expect(await demo.boundingBox()).toEqual(whileTyping);
});

test('only possible actions are enabled, and a held key or a double click rules once', async ({
  page,
  show,
}) => {
  const { revision } = await atFirstPassword(page, show);
  await expect(button(page, 'next')).toBeDisabled();
  await expect(button(page, 'wrong')).toContainText('W');

  for (let repeat = 0; repeat < 6; repeat++)
    await page.keyboard.down('w').then(() => page.waitForTimeout(120));
  await page.keyboard.up('w');
  await button(page, 'right').dblclick();
  await expect(button(page, 'illegal')).toBeDisabled();
  // The socket keeps its order, so once this has been seen to, so have all the presses before it.
  await page.keyboard.press('h');
  await expect(button(page, 'hide')).toContainText('Show words');
  expect(await show.state()).toMatchObject({ revision: revision + 2, awaiting: 'solve' });
});

test('one key hides every secret, and after an undo a spare is one key away', async ({ page, show }) => {
  const { word } = await atFirstPassword(page, show);
  await show.send('wrong');
  const { desk } = await show.view('host');
  await page.keyboard.press('h');
  await expect(page.locator('body')).not.toContainText(word);
  for (const secret of [desk.answer, ...desk.rows.map(({ text }) => text)])
    expect(await markupOf(page)).not.toContain(secret);

  await page.keyboard.press('r');
  await page.keyboard.press('z');
  await expect(page.locator('.banner')).toContainText('already seen this word');
  await page.keyboard.press('n');
  await expect(page.locator('.banner')).toHaveCount(0);
  expect((await show.state()).word).not.toBe(word);
});

test('corrections are one step, and a bad one says why', async ({ page, show }) => {
  await atFirstPassword(page, show);
  await page.getByRole('button', { name: 'Fix, more' }).click();
  await page.getByLabel('Name in seat 1').fill('Warwick');
  await page.getByLabel('Jackpot').fill('lots');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Jackpot needs a whole number');
  expect(await faults(page)).toEqual([]);
  await page.getByLabel('Jackpot').fill('25,000');
  await page.keyboard.press('Enter');
  await expect(page.locator('.log')).toContainText(
    'Corrected the jackpot to 25000, the name in seat 1 to Warwick',
  );
  expect((await show.send('undo')).pots.jackpot).toBe(10_000);
});

for (const [what, replace, champion] of [
  ['a corrected name keeps the run', false, { seat: 'p1', wins: 1 }],
  ['someone else in the seat does not inherit the run', true, null],
]) {
  test(what, async ({ page, show }) => {
    await show.send({ type: 'start', first: 'a', players: { p1: 'Ana' } });
    expect((await show.playUntil(({ segment }) => segment === 'over')).winner).toBe('a');
    await atFirstPassword(page, show);
    await page.getByRole('button', { name: 'Fix, more' }).click();
    const someoneElse = page.getByLabel('Someone else has taken this seat');
    await page.getByLabel('Jackpot').fill('25,000');
    await expect(someoneElse).toBeHidden();
    await page.getByLabel('Name in seat 1').fill('Anna');
    await expect(someoneElse).not.toBeChecked();
    await someoneElse.setChecked(replace);
    expect(await faults(page)).toEqual([]);
    await page.getByRole('button', { name: 'Correct' }).click();
    await expect(page.locator('.team-a')).toContainText('Anna');
    expect((await show.state()).champion).toEqual(champion);
    const { payouts } = await show.get('/api/results?scope=all');
    expect(payouts.find(({ wins }) => wins === 1).name).toBe(replace ? 'Ana' : 'Anna');
  });
}

test('the buzz-in round is ruled, undone and ended on the play page, and leaves the game alone', async ({
  page,
  show,
}) => {
  const { revision: _, ...before } = await atFirstPassword(page, show, { players: { p3: 'Cleo' } });
  const { desk, log } = await show.view('host');
  const place = await button(page, 'right').boundingBox();
  await page.getByRole('button', { name: 'Buzz-in round' }).click();
  const cleo = page.getByRole('list', { name: 'Tallies' }).getByRole('listitem').nth(2);
  await expect(cleo).toHaveText('Cleo0');
  for (const secret of [desk.answer, ...desk.rows.map(({ text }) => text)])
    expect(await page.locator('main').textContent()).not.toContain(secret);
  await expect(button(page, 'right')).toBeDisabled();
  expect(await button(page, 'right').boundingBox()).toEqual(place);

  await page.keyboard.press('a');
  await expect(page.getByRole('region', { name: 'Buzzers' })).toContainText('Armed');
  await show.send({ type: 'buzz', seat: 'p3' });
  await expect(cleo).toContainText('Answers');
  expect(await faults(page)).toEqual([]);
  await page.keyboard.press('r');
  await expect(cleo).toHaveText('Cleo1');
  await expect(page.locator('.log li').first()).toContainText('a point to Cleo');
  await page.keyboard.press('z');
  await expect(cleo.locator('b')).toHaveText('0');
  await expect(page.locator('.log s')).toContainText('a point to Cleo');
  await page.keyboard.press('y');
  await expect(cleo.locator('b')).toHaveText('1');

  await page.getByRole('button', { name: 'End the buzz-in round' }).click();
  await expect(page.locator('.secret-word')).toContainText(before.word);
  expect(await show.state()).toMatchObject(before);
  expect((await show.view('host')).log).toEqual(log);
});

test('before any game, sixteen tallies and their rulings fit the play page', async ({ page, show }) => {
  await show.send({ type: 'buzz-in-players', names: Array(4).fill(Object.values(LONG)).flat() });
  await show.send({ type: 'buzz-in', on: true });
  await page.goto(show.screens.host);
  const tallies = page.getByRole('list', { name: 'Tallies' }).getByRole('listitem');
  await expect(tallies).toHaveCount(16);
  await button(page, 'arm').click();
  await expect(page.getByRole('region', { name: 'Buzzers' })).toContainText('Armed');
  await show.send({ type: 'buzz', seat: 'p1' });
  await button(page, 'wrong').click();
  await expect(tallies.first()).toContainText('Locked out');
  for (const part of [tallies.last(), button(page, 'undo')]) await expect(part).toBeInViewport({ ratio: 1 });
  expect(await faults(page)).toEqual([]);
  await page.keyboard.press('Space');
  await expect(page.getByRole('region', { name: 'The next game' })).toBeVisible();
  expect((await show.state()).segment).toBe('idle');
});

test('between games, the pots, the phones and the printing are for the next game', async ({ page, show }) => {
  await atFirstPassword(page, show, { players: { p4: 'Dev' } });
  await show.send({ type: 'lineup', format: 'pass-ackwords', players: { p4: 'Esi' } });
  const open = (name) => openPage(page, name);
  async function expectPages(pots, name, cards) {
    await open('Play');
    await expect(page.locator('.pots dt')).toHaveText(pots);
    await open('Phones');
    await expect(page.getByRole('button', { name: `Revoke for ${name}` })).toBeVisible();
    await open('Print');
    await expect(page.getByLabel('Cards', { exact: true })).toHaveValue(cards);
  }
  await expectPages(['Cashword', 'Jackpot'], 'Dev', '2');
  await show.playUntil(({ segment }) => segment === 'over');
  await expectPages([], 'Esi', '18');
});

test('the set-up page refuses impossible rules with the reason, and saves possible ones', async ({
  page,
  show,
}) => {
  await page.goto(`${show.screens.host}#setup`);
  await page.getByLabel('Goal', { exact: true }).fill('100');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('over before the round that leads to Cashword');
  await page.getByLabel('Money ladder').fill('10, 20, 70');
  await page.getByLabel('Money unit').fill('€');
  await page.getByRole('button', { name: 'Save rules' }).click();
  await expect(page.getByRole('button', { name: /With your house rules/ })).toBeVisible();
  await show.send('start');
  await show.settle();
  expect((await show.view('host')).desk.heading).toBe('Round 1 for €10');
});

test('with the longest names and every banner up, the rulings stay put and in view', async ({
  page,
  show,
}) => {
  await atFirstPassword(page, show, { players: LONG });
  const place = await button(page, 'right').boundingBox();
  expect(await faults(page)).toEqual([]);
  await show.send({ type: 'correct', pots: { jackpot: 999_999_999 } });
  await show.playUntil(({ clock }) => clock !== null);
  await show.send('right');
  await show.send('undo');
  await expect(page.locator('.banner')).toHaveCount(2);
  expect(await button(page, 'right').boundingBox()).toEqual(place);
  expect(
    await page
      .locator('main')
      .evaluate((main) => [main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight]),
  ).toEqual([0, 0]);
  await expect(page.locator('.team-b, .team-a').getByText(LONG.p3)).toBeVisible();
  expect(await faults(page)).toEqual([]);
});

for (const name of ['play', 'setup', 'preflight', 'remote']) {
  test(`the ${name} page passes axe`, async ({ page, show }) => {
    await page.goto(`${show.screens.host}#${name}`);
    await page.locator(`.page-${name} h2`).first().waitFor();
    expect(await faults(page)).toEqual([]);
  });
}

test('preflight has a verdict on every line, and a remedy beside each red one', async ({ page, show }) => {
  await page.goto(`${show.screens.host}#preflight`);
  await expect(page.locator('.preflight li')).toHaveCount(8);
  await expect(page.locator('.preflight')).not.toContainText('Not checked yet');
  await expect(page.locator('.unready').first()).toBeVisible();
  await expect(page.locator('.unready:not(:has(strong))')).toHaveCount(0);
  await expect(page.locator('.ready', { hasText: 'Saving' })).toContainText(show.dataDir);
});
