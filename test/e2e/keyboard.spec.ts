import { setTimeout as sleep } from 'node:timers/promises';
import { onPath } from '../../scripts/lib/run.js';
import { expect, needs, onlyOnLinux, test } from '../support/desktop.ts';
import { joinAs } from '../support/socket.ts';
import { onDisplay } from '../support/windows.ts';
import { hasOwnDisplay } from '../support/x-display.ts';
import { openPage } from './open-page.ts';

/** X's numbers for keys, by what a US keyboard has there. */
const AT = {
  Q: 24,
  W: 25,
  R: 27,
  Y: 29,
  O: 32,
  '[': 34,
  ']': 35,
  '.': 60,
  A: 38,
  ';': 47,
  Z: 52,
  N: 57,
  M: 58,
  ',': 59,
  '/': 61,
  1: 10,
  7: 16,
  8: 17,
  9: 18,
  '-': 20,
};
const [SHIFT, ALT_GR, CAPS_LOCK] = [50, 92, 66];

test.beforeEach(() => {
  onlyOnLinux();
  needs(hasOwnDisplay() && onPath('xdotool') && onPath('setxkbmap'), 'Xvfb, xdotool and setxkbmap');
});

async function inAGame(desktop) {
  await desktop.page('stage');
  await desktop.send({ type: 'start', format: 'super-password', first: 'a' });
  await desktop.settle();
  // The desk draws the first word a moment after the server has it.
  await expect(desktop.host.getByRole('textbox', { name: 'Check a clue or guess' })).toBeEnabled();
  await expect.poll(() => desktop.window('host', 'isFocused')).toBe(true);
}

test('on real layouts, the key with the letter on it is the one that acts', async ({ desktop, display }) => {
  await inAGame(desktop);
  // The actions are caught on their way out, so that each key can be tried whatever the game would make of it.
  await desktop.host.evaluate(() => {
    const { send } = WebSocket.prototype;
    window.actions = [];
    WebSocket.prototype.send = function (text) {
      const { command } = JSON.parse(text);
      if (command?.type === 'key') window.actions.push(command.action);
      else send.call(this, text);
    };
  });

  for (const [layout, presses] of Object.entries({
    us: [
      [AT.W, 'wrong'],
      [AT.Z, 'undo'],
      [[SHIFT, AT.Z], 'redo'],
      [AT['['], 'left'],
      [CAPS_LOCK],
      [AT.R, 'right'],
      [CAPS_LOCK],
    ],
    fr: [
      [AT.Z, 'wrong'],
      [AT.W, 'undo'],
      [AT.Q, 'arm'],
      [AT.A],
      [AT[';'], 'monitor'],
      [AT.M],
      [AT[1], 'pick-1'],
      [[SHIFT, AT[1]], 'multiword'],
      [AT['['], 'left'],
    ],
    de: [
      [AT.Y, 'undo'],
      [AT.Z, 'redo'],
      [AT['['], 'left'],
      [[ALT_GR, AT[9]], 'right-side'],
      [[ALT_GR, AT.R]],
    ],
    'us(dvorak)': [[AT.O, 'right'], [AT[','], 'wrong'], [AT.W], [AT.Z], [AT['-'], 'left']],
    ru: [
      [AT.R, 'right'],
      [AT.Z, 'undo'],
      [[SHIFT, AT.N], 'spare-all'],
      [AT['['], 'left'],
    ],
    gr: [
      [AT.W, 'wrong'],
      [AT.Z, 'undo'],
    ],
    il: [
      [AT.R, 'right'],
      [AT.W, 'wrong'],
      [AT[']'], 'right-side'],
      [AT['['], 'left'],
    ],
  })) {
    onDisplay(display, 'setxkbmap', layout);
    // Page Down ends each run, and Escape tells the page that nobody is typing a name.
    const keys = [...presses.map(([places]) => [places].flat().join('+')), 117];
    onDisplay(display, 'xdotool', 'key', '--delay', 30, ...keys.flatMap((key) => ['Escape', key]));
    await expect.poll(() => desktop.host.evaluate('actions.at(-1)')).toBe('next');
    expect
      .soft(await desktop.host.evaluate('actions.splice(0)'), layout)
      .toEqual([...presses.flatMap(([, action]) => action ?? []), 'next']);
  }
});

test('on a French keyboard, a buzzer is named by its own letter, and the host keeps theirs', async ({
  launch,
  display,
}) => {
  onDisplay(display, 'setxkbmap', 'fr');
  const desktop = await launch();
  await desktop.page('stage');
  await openPage(desktop.host, 'Buzzers');
  await desktop.host.getByRole('button', { name: 'Assign everyone' }).click();
  await expect(desktop.host.getByText('press your buzzer')).toBeVisible();
  onDisplay(display, 'xdotool', 'key', AT.A, AT.Q);
  await expect(desktop.host.getByText('Key Q')).toBeVisible();
  await expect(desktop.host.getByText('A is the host’s key for “arm”')).toBeVisible();

  onDisplay(display, 'setxkbmap', 'us');
  onDisplay(display, 'xdotool', 'key', 'Escape', AT.M);
  await expect(desktop.host.getByText('Key A, taken from the host')).toBeVisible();
});

test('a word typed after the slash never rules, and the ruling after it does', async ({
  desktop,
  display,
}) => {
  await inAGame(desktop);
  const { revision } = await desktop.state();
  const box = desktop.host.locator('input:focus');
  for (const [layout, slash, wrong, typed] of [
    ['ru', AT['/'], AT.W, 'кщ'],
    ['fr', `${SHIFT}+${AT['.']}`, AT.Z, 'ro'],
  ]) {
    onDisplay(display, 'setxkbmap', layout);
    onDisplay(display, 'xdotool', 'key', '--delay', 30, slash, AT.R, AT.O);
    await expect(box).toHaveValue(typed);
    const { cluesLeft } = await desktop.state();
    onDisplay(
      display,
      'xdotool',
      'key',
      '--delay',
      30,
      'Escape',
      slash,
      'Escape',
      'sleep',
      0.4,
      'key',
      wrong,
    );
    await expect.poll(async () => (await desktop.state()).cluesLeft).toBe(cluesLeft - 1);
  }
  const stage = await desktop.page('stage');
  await stage.locator('canvas').first().waitFor();
  await stage.keyboard.type('/rose');
  await stage.keyboard.press('PageUp');
  await expect
    .poll(() => desktop.state())
    .toMatchObject({ revision: revision + 3, cluesLeft: 3, awaiting: 'guess' });
});

test('a Shift that a player holds as a buzzer does not change the host’s key', async ({
  desktop,
  display,
}) => {
  await desktop.send({
    type: 'buzzer-assign',
    target: 'p4',
    button: { kind: 'keyboard', device: 'Keyboard', control: 'ShiftLeft' },
  });
  await inAGame(desktop);
  await expect(desktop.host.getByText('Sticky Keys')).toBeVisible();
  onDisplay(display, 'xdotool', 'key', `${SHIFT}+${AT.W}`);
  await expect.poll(async () => (await desktop.state()).cluesLeft).toBe(3);
});

test('two keys that are pressed while the app is stalled keep their order and their gap', async ({
  desktop,
  display,
}) => {
  for (const [target, control] of Object.entries({ p1: 'KeyQ', p3: 'KeyO' }))
    await desktop.send({
      type: 'buzzer-assign',
      target,
      button: { kind: 'keyboard', device: 'Keyboard', control },
    });
  await desktop.page('stage');
  await expect.poll(() => desktop.window('host', 'isFocused')).toBe(true);
  const host = await joinAs(desktop.host.url());
  await desktop.send('arm');
  await sleep(300);

  const app = desktop.app.process();
  app.kill('SIGSTOP');
  onDisplay(display, 'xdotool', 'key', AT.O, 'sleep', 0.05, 'key', AT.Q);
  app.kill('SIGCONT');
  await expect
    .poll(() => host.feeds.buzzers.order)
    .toMatchObject([
      { seat: 'p3', tied: false },
      { seat: 'p1', tied: false },
    ]);
  expect(host.feeds.buzzers.order[1].ms).toBeGreaterThan(40);
  host.close();
});
