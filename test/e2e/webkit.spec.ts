import { writeFileSync } from 'node:fs';
import { mergeTests } from '@playwright/test';
import { onPath } from '../../scripts/lib/run.js';
import { wordsOn } from '../stage/stage-page.ts';
import { test as desktopTest, expect, needs, onlyOnLinux } from '../support/desktop.ts';
import { openWebKit } from '../support/webkit.ts';
import { cellsOf, detail } from '../support/windows.ts';
import { test as pageTest } from './fixtures.ts';

const PHONE = { width: 460, height: 760 };
const QUICKLY = { intervals: [20, 50, 100] };

const test = mergeTests(desktopTest, pageTest).extend({
  /** Opens a screen as a phone on the Wi-Fi would: under an address that is not a secure context. */
  webkit: async ({ display, show }, use) => {
    onlyOnLinux();
    needs(
      ['WebKitWebDriver', 'dbus-test-tool', 'Xvfb'].every(onPath),
      'webkit2gtk-driver, dbus-tests and Xvfb',
    );
    const pages = [];
    await use(async (screen, size = PHONE) => {
      const page = await openWebKit(display, { x: pages.length * PHONE.width, y: 0, ...size });
      pages.push(page);
      await page.goto(show.screens[screen].replace('127.0.0.1', '[::ffff:7f00:1]'));
      expect(await page.evaluate('isSecureContext')).toBe(false);
      return page;
    });
    const errors = await Promise.allSettled(pages.map((page) => page.evaluate('errors')));
    for (const page of pages) await page.close();
    expect(errors.flatMap(({ value, reason }) => value ?? reason)).toEqual([]);
  },
});

const wordOn = (seat) => seat.evaluate("document.querySelector('.word')?.textContent ?? null");
const settled = (stage) =>
  expect.poll(() => stage.evaluate('window.stage?.settled'), { timeout: 60_000 }).toBe(true);

async function keep(name, page) {
  const picture = await page.screenshot();
  writeFileSync(test.info().outputPath(`${name}.png`), picture);
  return picture;
}

test('both games are played to the end on two seats and the stage', async ({ show, webkit }) => {
  test.setTimeout(400_000);
  const seats = { p1: await webkit('p1'), p2: await webkit('p2') };
  const stage = await webkit('stage', { width: 960, height: 620 });
  const seen = new Set();

  /** Team A has the phones. Whoever of them gives has the word, and whoever guesses has not. */
  async function look({ segment, awaiting, turn, word }) {
    if (awaiting !== 'guess' && awaiting !== 'pick') return;
    const [giver, guesser] = [seats[turn.giver], seats[turn.guesser]];
    if (giver) await expect.poll(() => wordOn(giver), QUICKLY).toBe(word);
    if (guesser) await expect.poll(() => wordOn(guesser), QUICKLY).toBe(null);
    if (seen.has(segment)) return;
    seen.add(segment);
    await settled(stage);
    expect(detail(cellsOf(await keep(`stage-${segment}`, stage))), segment).toBeGreaterThan(0.04);
    expect(await wordsOn(stage)).not.toContain(word);
    for (const [seat, page] of Object.entries(seats)) await keep(`${seat}-${segment}`, page);
  }
  async function tap(page, what) {
    const { revision } = await show.state();
    await page.click(what);
    await expect.poll(async () => (await show.state()).revision, QUICKLY).toBe(revision + 1);
    return show.state();
  }
  async function play(format) {
    let state = await show.send({ type: 'start', format, first: 'a', players: { p1: 'Ana', p2: 'Ben' } });
    let passed = false;
    while (state.segment !== 'over') {
      const { segment, awaiting, turn, cluesLeft, clock } = state;
      // A slow machine must not run the clock out.
      if (clock?.running) await show.send('pause');
      await look(state);
      if (clock?.running) await show.send('resume');
      if (awaiting === 'pick' && seats[turn.giver]) state = await tap(seats[turn.giver], '.is-open button');
      else if (awaiting === 'pick') state = await show.send({ type: 'pick', clue: 10 - cluesLeft });
      else if (segment === 'alphabetics' && awaiting === 'guess' && !passed) {
        passed = true;
        state = await tap(seats.p1, '.choices button:enabled');
      } else state = await show.send(awaiting === 'next' ? 'next' : 'right');
    }
    return state;
  }

  // On a machine's first launch WebKit may play the clip with no tap, and then none is asked for.
  for (const page of Object.values(seats)) {
    await page.click('h1');
    await expect.poll(() => page.sleepRequests().at(-1)).toBe('Inhibit');
  }
  expect(await play('super-password')).toMatchObject({ winnings: { a: 13_200 }, champion: { seat: 'p1' } });
  await expect.poll(async () => (await wordsOn(stage)).join(' ')).toMatch(/ANA.*13,200|13,200.*ANA/i);
  expect((await play('pass-ackwords')).winner).not.toBe(null);
  expect([...seen]).toEqual(['puzzle', 'cashword', 'alphabetics', 'card']);

  await show.send('arm');
  await seats.p2.click('.buzzer');
  await expect.poll(async () => (await show.state()).buzzers.winner).toBe('p2');
});

test('after one tap, WebKit asks the system to keep the screen on, and goes on asking', async ({
  webkit,
}) => {
  const seat = await webkit('p2');
  await expect.poll(seat.text).toContain('Tap to keep the screen on');
  await keep('before-the-tap', seat);
  expect(seat.sleepRequests()).toEqual([]);
  await seat.click('h1');
  await expect.poll(seat.sleepRequests).toEqual(['Inhibit']);
  await expect.poll(seat.text).not.toContain('Tap to keep');

  await seat.evaluate(
    "(window.laps = 0) || document.querySelector('video[src]').addEventListener('seeked', () => laps++)",
  );
  await expect.poll(() => seat.evaluate('laps'), { timeout: 60_000 }).toBeGreaterThan(2);
  expect(seat.sleepRequests()).toEqual(['Inhibit']);
});

test('the request for a tap goes even if WebKit never confirms that the clip is playing', async ({
  webkit,
}) => {
  const seat = await webkit('p2');
  await expect.poll(seat.text).toContain('Tap to keep the screen on');
  await seat.evaluate(() => {
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      return play.call(this).then(() => new Promise(() => {}));
    };
  });
  await seat.click('h1');
  await expect.poll(seat.text).not.toContain('Tap to keep');
});

test('a name in another alphabet is painted again once its font has come', async ({ show, webkit }) => {
  const stage = await webkit('stage', { width: 960, height: 620 });
  await settled(stage);
  const inkOfNames = async () => {
    await expect.poll(async () => (await wordsOn(stage)).join()).toContain('ЖЕНЯ');
    await settled(stage);
    return stage.evaluate("stage.texts.filter(({ text }) => text.includes('ЖЕНЯ')).map(({ box }) => box.w)");
  };
  await show.send({ type: 'start', format: 'super-password', first: 'a', players: { p1: 'ЖЕНЯ' } });
  await show.settle();
  const first = await inkOfNames();
  // Painted afresh for another colour, it has had the font from the start.
  const frames = await stage.evaluate('stage.framesDrawn');
  await show.send({ type: 'look', colours: { accent: '#ff8800' } });
  await expect.poll(() => stage.evaluate('stage.framesDrawn')).toBeGreaterThan(frames);
  expect(await inkOfNames()).toEqual(first);
});

test("the presenter's handheld rules, and stays awake", async ({ show, webkit }) => {
  const handheld = await webkit('presenter');
  await show.send({ type: 'start', first: 'a' });
  const { word } = await show.settle();
  await expect.poll(handheld.text).toContain(word);
  await keep('presenter', handheld);
  await handheld.click('[data-action="right"]');
  await expect.poll(async () => (await show.state()).awaiting).toBe('solve');
  await expect.poll(() => handheld.sleepRequests().at(-1)).toBe('Inhibit');
});

test('a phone in the audience joins, guesses and comes back as the same person', async ({ show, webkit }) => {
  await show.send({ type: 'crowd', on: true });
  await show.send({ type: 'start', format: 'password-1961' });
  const { word } = await show.settle();
  const phone = await webkit('crowd');
  const says = (words) =>
    expect.poll(() => phone.evaluate('document.body.innerText'), QUICKLY).toContain(words);
  async function submit(text) {
    await phone.evaluate(
      `Object.assign(document.querySelector('input'), { value: ${JSON.stringify(text)} }).dispatchEvent(new Event('input'))`,
    );
    await expect
      .poll(() => phone.evaluate("document.querySelector('[type=submit]').disabled"), QUICKLY)
      .toBe(false);
    await phone.evaluate("document.querySelector('[type=submit]').click()");
  }
  await says('Give me a name');
  await submit('Eve');
  await says('For 1,000 points');
  await submit(word);
  await says('is in');
  await show.send('right');
  await phone.goto(await phone.evaluate('location.href'));
  await says('You had it! +1,000');
  await keep('audience', phone);
});
