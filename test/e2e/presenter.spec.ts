import { markupOf } from './fixtures.ts';
import { expect, expectAccessible, PLAYERS, spills, test } from './phone.ts';

test.use({ serveArgs: ['--lan'] });

const button = (page, name) => page.getByRole('button', { name, exact: true });
const word = (page) => page.locator('.secret-first .fit');
const pad = (page) =>
  page.locator('.pad button').evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

async function start(show, format = 'super-password') {
  await show.send({ type: 'start', format, first: 'a', players: PLAYERS });
  return show.settle();
}

test('the handheld starts a game and rules on it, with a pad that never moves', async ({ show, phone }) => {
  const page = await phone(show.screens.presenter);
  await expect(page.getByRole('heading')).toHaveText('Ready when you are');
  const places = await pad(page);
  await button(page, 'Next starts the game').tap();
  await button(page, 'Player 1 opens').tap();
  await expect.poll(async () => (await show.state()).revision).toBe(2);
  const state = await show.settle();
  await expect(word(page)).toHaveText(state.word);
  await expect(page.locator('.team-up')).toContainText(/Player 1\s*guesses/);
  await expect(page.locator('.script-say')).toHaveText((await show.view('host')).desk.say);
  await expectAccessible(page);

  await button(page, 'Right').dblclick();
  await expect(page.locator('.team-up')).toContainText('solves');
  await button(page, 'Undo').tap();
  await expect(page.getByRole('status')).toContainText('already seen this word');
  await button(page, 'Next').tap({ force: true });
  await expect(page.getByRole('alert')).toContainText('Rule on the guess');
  expect((await show.state()).revision).toBe(state.revision + 2);

  await button(page, 'More').tap();
  await expectAccessible(page);
  await button(page, 'Holding screen').tap();
  await expect(page.getByRole('status')).toContainText('The room sees the holding screen');
  expect(await pad(page)).toEqual(places);
  await button(page, 'Next back to the show').tap();
  await expect.poll(async () => (await show.view('stage')).cover).toBeNull();
});

test('a finger that came down on one word does not rule on the next', async ({ show, phone }) => {
  const page = await phone(show.screens.presenter);
  await start(show);
  await expect(button(page, 'Right')).toBeEnabled();
  await button(page, 'Right').hover();
  await page.mouse.down();
  await show.send('spare');
  const next = await show.settle();
  await expect(word(page)).toHaveText(next.word);
  await page.mouse.up();
  await expect(page.getByRole('alert')).toContainText('moved on');
  expect((await show.state()).revision).toBe(next.revision);
});

test('picks are in plain sight, and the page fits phones and tablets', async ({ show, phone }) => {
  const page = await phone(show.screens.presenter);
  await start(show, 'pass-ackwords');
  for (const [width, height] of [
    [320, 500],
    [750, 340],
    [768, 1024],
    [1024, 700],
  ]) {
    await page.setViewportSize({ width, height });
    for (const each of [word(page), button(page, 'Right'), page.getByRole('button', { name: /^1 / })])
      await expect(each).toBeInViewport({ ratio: 1 });
    await expect.poll(() => spills(page)).toEqual([]);
  }
  await page.getByRole('button', { name: /^3 / }).tap();
  await expect.poll(async () => (await show.state()).awaiting).toBe('guess');
});

test('a covered, hidden, revoked or cut-off handheld shows no word', async ({ show, phone, page: desk }) => {
  const { word: secret } = await start(show);
  const page = await phone(show.screens.presenter);
  const shows = (yes) => expect.poll(async () => (await markupOf(page)).includes(secret)).toBe(yes);
  const setHidden = (value) =>
    page.evaluate((hidden) => {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await shows(true);
  await setHidden(true);
  await shows(false);
  await setHidden(false);
  await shows(true);
  await word(page).tap();
  await shows(false);

  await desk.goto(`${show.screens.host}#phones`);
  const card = desk.getByRole('region', { name: 'The presenter’s handheld' });
  await expect(card).toContainText('Connected');
  await card.getByLabel('Read-only, as a prompter').click();
  await expect(page.locator('.pad')).toHaveCount(0);
  await page.reload();
  await shows(true);
  await expectAccessible(page);
  await card.getByRole('button', { name: 'Revoke' }).click();
  await button(desk, 'Revoke the code').click();
  await expect(page.getByRole('heading')).toHaveText('This code no longer works');
  await shows(false);
  await expectAccessible(page);

  const [window] = await Promise.all([
    desk.context().waitForEvent('page'),
    card.getByRole('button', { name: 'Open window' }).click(),
  ]);
  await expect(word(window)).toHaveText(secret);
  show.child.kill();
  await expect(window.getByRole('heading')).toHaveText('Reconnecting…');
  expect(await markupOf(window)).not.toContain(secret);
});

test('the title and logo reach the phones, and only a dark logo is backed', async ({ show, phone, page }) => {
  const phones = [await phone(show.screens.presenter), await phone(show.screens.p1)];
  await show.send({ type: 'look', title: '<Acme> party' });
  // The first tap takes away the request for one, which stands in the title's place.
  for (const each of phones) await each.getByRole('heading').tap();
  for (const [colour, look] of [
    ['navy', 'backed'],
    ['gold', 'bare'],
  ]) {
    await page.setContent(`<body style="background:${colour}">`);
    const body = await page.screenshot({ clip: { x: 0, y: 0, width: 120, height: 40 } });
    await show.request('/api/look/logo', { method: 'POST', body });
    for (const each of phones) {
      await expect(each.locator(`.brand img.${look}`)).toBeVisible();
      await expect(each.locator('.brand')).toHaveText('<Acme> party');
    }
  }
  await show.send({ type: 'look', logoBacking: 'always' });
  await expect(phones[0].locator('.brand img.backed')).toBeVisible();
});

test("an evening's time and an interval's countdown go by the laptop's clock", async ({ show, phone }) => {
  const teams = [
    ['Ana', 'Ben'],
    ['Cy', 'Di'],
  ];
  await show.send({ type: 'add-slide', kind: 'interval', name: 'Break', minutes: 10 });
  await show.send({ type: 'evening', plan: 'knockout', teams, minutes: 75 });
  await show.send('start');
  const page = await phone(show.screens.presenter, (page) =>
    page.addInitScript(() => {
      const { now } = Date;
      Date.now = () => now() + 3_600_000;
    }),
  );
  await expect(page.locator('.evening-time')).toContainText(/^0 of 75 min/);
  await button(page, 'More').tap();
  await button(page, 'Break').tap();
  await expect(page.getByRole('status')).toContainText('The room sees “Break”');
  await expect(page.getByRole('timer')).toContainText(/^(10:00|9:\d\d)/);
  await expectAccessible(page);
});
