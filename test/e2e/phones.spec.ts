import { writeFileSync } from 'node:fs';
import { serve } from '../support/serve.ts';
import { markupOf } from './fixtures.ts';
import { expect, expectAccessible, PLAYERS, spills, test, UPRIGHT } from './phone.ts';

test.use({ serveArgs: ['--lan'] });

const word = (page) => page.locator('.word');
const button = (page, name) => page.getByRole('button', { name });

async function start(show, format = 'super-password') {
  await show.send({ type: 'start', format, first: 'a', players: PLAYERS });
  return show.settle();
}

const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

/** Stands between a page and the show, as Wi-Fi does. While it is down, sockets stay open and messages wait. */
function flakyWifi() {
  const sent = [];
  const pipes = [];
  let down = false;

  const install = (page) =>
    page.routeWebSocket(/socket/, (socket) => {
      const server = socket.connectToServer();
      const pipe = { waiting: [], dead: false };
      pipes.push(pipe);
      const carry = (deliver) => (down || pipe.dead ? pipe.waiting.push(deliver) : deliver());
      server.onMessage((message) => carry(() => socket.send(message)));
      socket.onMessage((message) => {
        sent.push(JSON.parse(message));
        carry(() => server.send(message));
      });
    });
  const drop = () => {
    down = true;
  };
  function restore({ dead = false } = {}) {
    down = false;
    for (const pipe of pipes) {
      pipe.dead = dead;
      if (!dead) for (const deliver of pipe.waiting.splice(0)) deliver();
    }
  }
  return { sent, install, drop, restore };
}

test('a phone follows its player through role changes and the swap, without a secure context', async ({
  show,
  phone,
}) => {
  const [ana, ben] = [await phone(show.screens.p1), await phone(show.screens.p2)];
  expect(await ben.evaluate(() => isSecureContext)).toBe(false);
  const first = await start(show);
  await expect(word(ben)).toHaveText(first.word);
  await expect(ana.getByRole('status')).toContainText('Your guess');
  expect(await markupOf(ana)).not.toContain(first.word);
  await expectAccessible(ana);
  await expectAccessible(ben);

  const second = await show.playUntil(({ round, awaiting }) => round === 2 && awaiting === 'guess');
  await expect(word(ana)).toHaveText(second.word);
  await expect(word(ben)).toHaveCount(0);
  await expect(ben.locator('.team-a')).toBeVisible();

  const third = await show.playUntil(({ round, awaiting }) => round === 3 && awaiting === 'guess');
  await expect(word(ben)).toHaveText(third.word);
  await expect(ben.locator('.team-b')).toBeVisible();
  await expect.poll(() => ben.evaluate(() => document.querySelector('video').paused)).toBe(false);
});

for (const [sockets, dead] of [
  ['catches up', false],
  ['is left dead', true],
]) {
  test(`a Wi-Fi drop blanks the word, and only the current one comes back, when the socket ${sockets}`, async ({
    show,
    phone,
  }) => {
    const wifi = flakyWifi();
    const ben = await phone(show.screens.p2, wifi.install);
    await expect(word(ben)).toHaveText((await start(show)).word);
    wifi.drop();
    await expect(ben.getByText('Reconnecting…')).toBeVisible();
    await expect(word(ben)).toHaveCount(0);
    await ben.evaluate(() => {
      window.drawn = new Set();
      const note = () => drawn.add(document.querySelector('.word')?.textContent);
      new MutationObserver(note).observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });

    await show.play('right', 'wrong', 'right', 'wrong');
    const next = await show.settle();
    wifi.restore({ dead });
    await expect(word(ben)).toHaveText(next.word);
    expect(await ben.evaluate(() => [...drawn].filter(Boolean))).toEqual([next.word]);
    await ben.reload();
    await expect(word(ben)).toHaveText(next.word);
  });
}

test('a phone that wakes shows no word until the show has answered it', async ({ show, phone }) => {
  const wifi = flakyWifi();
  const ben = await phone(show.screens.p2, wifi.install);
  const state = await start(show);
  await expect(word(ben)).toHaveText(state.word);
  await setHidden(ben, true);
  expect(await word(ben).count()).toBe(0);
  await expect
    .poll(() => wifi.sent.findLast(({ command }) => command).command)
    .toMatchObject({ type: 'screen-report', awake: false });

  wifi.drop();
  await setHidden(ben, false);
  expect(await word(ben).count()).toBe(0);
  wifi.restore();
  await expect(word(ben)).toHaveText(state.word);
});

test('hold to peek is off at first, and then draws the word only while held', async ({ show, phone }) => {
  const ben = await phone(show.screens.p2);
  const state = await start(show);
  await expect(word(ben)).toHaveText(state.word);
  await ben.getByLabel('Hold to peek').tap();
  await ben.reload();
  await button(ben, 'Hold to peek').hover();
  expect(await markupOf(ben)).not.toContain(state.word);
  await ben.mouse.down();
  await expect(word(ben)).toHaveText(state.word);
  await ben.mouse.up();
  await expect(word(ben)).toHaveText('Hold to peek');
});

test('in Alphabetics the giver has all ten, the guesser has letters, and a double tap passes one word', async ({
  show,
  phone,
}) => {
  const wifi = flakyWifi();
  const [ana, dev] = [await phone(show.screens.p1, wifi.install), await phone(show.screens.p4)];
  await start(show);
  const { revision } = await show.playUntil(
    ({ segment, awaiting }) => segment === 'alphabetics' && awaiting === 'guess',
  );
  await show.send('pause');
  const words = (await show.view('p4')).secret.rows.map(({ text }) => text);
  await expect(dev.locator('.rows .fit')).toHaveText(words);
  await expect(ana.locator('.rows .fit')).toHaveText(words.map((text) => text[0]));
  await expect(ana.getByRole('timer')).toContainText('held');
  await expectAccessible(dev);

  await expect(button(ana, 'Pass')).toBeEnabled();
  // The second tap comes the instant that the next word is drawn.
  await button(ana, 'Pass').evaluate((pass) => {
    const again = new MutationObserver(() => pass.click());
    again.observe(document.querySelector('.rows li:nth-child(2)'), { attributes: true });
    pass.click();
  });
  await expect(word(dev)).toHaveText(words[1]);
  await expect(ana.locator('.is-current')).toContainText(words[1][0]);
  const passes = wifi.sent.map(({ command }) => command).filter((command) => command?.type === 'pass');
  expect(passes).toHaveLength(1);
  expect(passes[0].revision).toBeGreaterThanOrEqual(revision);
  await button(dev, 'Pass').tap();
  await expect(word(dev)).toHaveText(words[2]);
});

test("the giver's card reader gives a clue with a tap, and marks it used", async ({ show, phone }) => {
  await start(show, 'pass-ackwords');
  const [ana, cleo, dev] = [
    await phone(show.screens.p1),
    await phone(show.screens.p3),
    await phone(show.screens.p4),
  ];
  const { word: answer, rows } = (await show.view('p1')).secret;
  await expect(word(cleo)).toHaveText(answer);
  await expect(cleo.locator('.rows button')).toHaveCount(0);
  await expectAccessible(ana);
  await ana.locator('.rows button').nth(4).tap();
  await expect(dev.locator('.rows .fit')).toHaveText([rows[4].text]);
  await show.send('wrong');
  await expect(cleo.locator('.rows button')).toHaveCount(8);
  await expect(cleo.locator('.is-used')).toContainText(rows[4].text);
});

test('the giver who has the choice passes or plays', async ({ show, phone }) => {
  const ben = await phone(show.screens.p2);
  await start(show, 'password-plus-1981');
  await button(ben, 'Pass').tap();
  await expect.poll(async () => (await show.state()).turn.giver).toBe('p4');
  await show.send('undo');
  await button(ben, 'Play').tap();
  await expect.poll(() => show.state()).toMatchObject({ awaiting: 'guess', turn: { giver: 'p2' } });
});

test('a buzz is sent on touching, with its time, and both phones show who won', async ({ show, phone }) => {
  const wifi = flakyWifi();
  const [ana, cleo] = [await phone(show.screens.p1), await phone(show.screens.p3, wifi.install)];
  await show.send({ type: 'lineup', players: PLAYERS });
  await show.send('arm');
  await button(cleo, 'Buzz now!').hover();
  await cleo.mouse.down();
  await expect(button(cleo, 'You’re first!')).toBeVisible();
  await expect(button(ana, 'Cleo was first')).toBeVisible();
  const buzzes = wifi.sent.map(({ command }) => command).filter((command) => command?.type === 'phone-buzz');
  expect(buzzes).toEqual([{ type: 'phone-buzz', at: expect.any(Number) }]);
});

test('a revoked page says so, and shows no word even after a reload', async ({ show, phone }) => {
  const ben = await phone(show.screens.p2);
  await expect(word(ben)).toHaveText((await start(show)).word);
  await show.send({ type: 'revoke', screen: 'p2' });
  await expect(ben.getByText('This code no longer works')).toBeVisible();
  await ben.reload();
  await expect(ben.getByText('This code no longer works')).toBeVisible();
  await expect(word(ben)).toHaveCount(0);
});

test('the longest words and names fit a phone either way up, a tablet and a monitor', async ({
  phone,
}, info) => {
  const long = 'DONAUDAMPFSCHIFFFAHRTSGESELLSCHAFT';
  const clues = [...'ABCDEFGHI'].map((letter) => `${letter}WWWWWWWWWWWWWWWWWWW`);
  const pack = info.outputPath('long.csv');
  writeFileSync(pack, `type,answer,${clues.map((_, index) => `word ${index + 1}`)}\ncard,${long},${clues}\n`);
  const show = await serve({ args: ['--lan', '--pack', pack] });
  try {
    const players = { p1: 'W'.repeat(60), p4: 'Maximiliana Featherstonehaugh-Cholmondeley' };
    await show.send({ type: 'start', format: 'pass-ackwords', first: 'a', players });
    await show.settle();
    const page = await phone(show.screens.p1);
    await expect(word(page)).toHaveText(long);
    const sizes = [
      [320, 480],
      [UPRIGHT.width, UPRIGHT.height],
      [750, 320],
      [820, 1100],
      [1920, 1080],
    ];
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      await expect.poll(() => spills(page), { message: `at ${width} by ${height}` }).toEqual([]);
      for (const row of await page.locator('.rows button').all())
        await expect(row).toBeInViewport({ ratio: 1 });
    }
    const monitor = await phone(show.screens.givers);
    await expect(monitor.locator('h1 .fit')).toContainText(players.p1);
    await expect.poll(() => spills(monitor)).toEqual([]);
    const nameSize = await page
      .locator('h1')
      .evaluate((name) => Number.parseFloat(getComputedStyle(name).fontSize));
    expect(nameSize, 'type grows with the screen').toBeGreaterThan(60);
  } finally {
    await show.stop();
  }
});
