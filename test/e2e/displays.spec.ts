import AxeBuilder from '@axe-core/playwright';
import { wordsOn } from '../stage/stage-page.ts';
import { test as base, expect, needs, onlyOnLinux } from '../support/desktop.ts';
import { onDisplay, popupTitled } from '../support/windows.ts';
import { canUnplugDisplays, threeDisplays } from '../support/x-display.ts';
import { openPage } from './open-page.ts';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  display: async ({}, use) => {
    onlyOnLinux();
    needs(canUnplugDisplays(), 'root on Debian, with xserver-xorg-video-dummy');
    const display = await threeDisplays();
    const output = (number, ...args) =>
      onDisplay(display, 'xrandr', '--output', `DUMMY${number - 1}`, ...args);
    await use({
      ...display,
      unplug: (number) => output(number, '--off'),
      plug: (number, at = number) => output(number, '--mode', '1080p', '--pos', `${(at - 1) * 1920}x0`),
    });
    await display.stop();
  },
});

/** Such as "fills 2", "on 1", "hidden" or "closed". */
async function whereIs(desktop, screen) {
  const bounds = await desktop.window(screen, 'getBounds');
  if (!bounds) return 'closed';
  if (!(await desktop.window(screen, 'isVisible'))) return 'hidden';
  const fills = (await desktop.window(screen, 'isFullScreen')) && bounds.width === 1920;
  return `${fills ? 'fills' : 'on'} ${Math.floor((bounds.x + bounds.width / 2) / 1920) + 1}`;
}

async function expectPlaces(desktop, places) {
  const now = () =>
    Promise.all(Object.keys(places).map(async (screen) => [screen, await whereIs(desktop, screen)]));
  await expect.poll(async () => Object.fromEntries(await now())).toEqual(places);
}

async function startPlaying(desktop) {
  await expectPlaces(desktop, { host: 'on 1', stage: 'fills 2' });
  await desktop.send({ type: 'start', format: 'super-password', first: 'a' });
  return desktop.settle();
}

const roleButton = (host, number, name) =>
  host.getByRole('group', { name: `Role of display ${number}` }).getByRole('button', { name });

test('the Screens page identifies displays, assigns roles, warns, and remembers', async ({ launch }) => {
  const desktop = await launch();
  const { host } = desktop;
  await expectPlaces(desktop, { host: 'on 1', stage: 'fills 2', givers: 'closed' });
  await openPage(host, 'Screens');

  await host.getByRole('button', { name: 'Identify' }).click();
  await expect((await popupTitled(desktop, 'Display 2')).getByText('the stage')).toBeVisible();

  await roleButton(host, 3, 'Givers’ monitor').click();
  await expectPlaces(desktop, { stage: 'fills 2', givers: 'fills 3' });
  expect((await new AxeBuilder({ page: host }).setLegacyMode().analyze()).violations).toEqual([]);
  await host.screenshot({ path: test.info().outputPath('screens.png') });

  await roleButton(host, 3, 'Stage').click();
  await expect(host.getByRole('dialog')).toContainText('on display 2, where the stage is now');
  await host.getByRole('button', { name: 'Move it anyway' }).click();
  await expectPlaces(desktop, { stage: 'fills 3', givers: 'fills 2' });

  await desktop.app.close();
  await expectPlaces(await launch(), { host: 'on 1', stage: 'fills 3', givers: 'fills 2' });
});

test('unplugging the projector stops nothing and covers nothing, and replugging restores it', async ({
  desktop,
  display,
}) => {
  const { revision } = await startPlaying(desktop);
  display.unplug(2);
  await expectPlaces(desktop, { host: 'on 1', stage: 'on 1' });
  await expect(desktop.host.getByText('The stage has lost its own display')).toBeVisible();
  const [controls, stage] = [
    await desktop.window('host', 'getBounds'),
    await desktop.window('stage', 'getBounds'),
  ];
  expect(stage.x).toBeGreaterThanOrEqual(controls.x + controls.width);
  expect(await desktop.window('stage', 'isAlwaysOnTop')).toBe(false);

  await expect.poll(() => desktop.window('host', 'isFocused')).toBe(true);
  onDisplay(display, 'xdotool', 'key', 'w');
  await expect.poll(async () => (await desktop.state()).revision).toBe(revision + 1);

  display.plug(2);
  await expectPlaces(desktop, { host: 'on 1', stage: 'fills 2' });
  await expect(desktop.host.getByText('The stage has lost its own display')).toBeHidden();
});

test('the givers’ monitor closes with its display, and returns with it', async ({ desktop, display }) => {
  await startPlaying(desktop);
  await desktop.send({ type: 'assign-display', display: 3, role: 'givers' });
  await desktop.send({ type: 'open-screen', screen: 'p1' });
  await expectPlaces(desktop, { givers: 'fills 3', p1: 'on 1' });
  display.unplug(3);
  await expectPlaces(desktop, { stage: 'fills 2', givers: 'closed', p1: 'on 1' });
  display.plug(3);
  await expectPlaces(desktop, { stage: 'fills 2', givers: 'fills 3', p1: 'on 1' });
});

test('the house screen tells the room the word, warns before a swap, and closes with its display', async ({
  desktop,
  display,
}) => {
  const { word } = await startPlaying(desktop);
  await openPage(desktop.host, 'Screens');
  await roleButton(desktop.host, 3, 'House').click();
  await expectPlaces(desktop, { stage: 'fills 2', house: 'fills 3' });
  const house = await desktop.page('house');
  await expect.poll(() => wordsOn(house)).toContain(word);
  expect(await wordsOn(await desktop.page('stage'))).not.toContain(word);
  await desktop.send({ type: 'blackout', on: true });
  await expect(house.locator('body')).toHaveClass(/blackout/);
  await desktop.send({ type: 'blackout', on: false });

  await roleButton(desktop.host, 2, 'House').click();
  await expect(desktop.host.getByRole('dialog')).toContainText('the guessers cannot see it');
  await desktop.host.getByRole('button', { name: 'Keep them secret' }).click();

  display.unplug(3);
  await expectPlaces(desktop, { stage: 'fills 2', house: 'closed' });
  await expect(desktop.host.getByText('The house screen has lost its display')).toBeVisible();
  display.plug(3);
  await expectPlaces(desktop, { stage: 'fills 2', house: 'fills 3' });
});

test('a seat’s window dragged to the stage’s display is sent back, however long it is held', async ({
  desktop,
}) => {
  await startPlaying(desktop);
  await desktop.send({ type: 'open-screen', screen: 'p1' });
  const window = await desktop.app.browserWindow(await desktop.page('p1'));
  // The drag outlasts all six tries at moving the window back.
  await window.evaluate(
    (window) =>
      new Promise((dropped) => {
        const setBounds = window.setBounds.bind(window);
        const drag = () => setBounds({ x: 2200, y: 200 });
        let held = 6;
        window.setBounds = (bounds) => {
          setBounds(bounds);
          if (held-- > 0) setTimeout(drag, 100);
          if (held === 0) setTimeout(dropped, 400);
        };
        drag();
      }),
  );
  await expect(desktop.host.getByText('Passwords stay off the stage’s display')).toBeVisible();
  await expectPlaces(desktop, { p1: 'on 1' });
});

for (const [mishap, cause] of [
  ['the host’s own display goes', (display) => display.unplug(1)],
  ['the projector is mirrored', (display) => display.plug(2, 1)],
]) {
  test(`when ${mishap}, the room gets the stage and no secret`, async ({ desktop, display }) => {
    const { word, revision } = await startPlaying(desktop);
    for (const screen of ['p1', 'presenter']) await desktop.send({ type: 'open-screen', screen });
    await expectPlaces(desktop, { p1: 'on 1', presenter: 'on 1' });
    await expect(desktop.host.getByText(word, { exact: true }).first()).toBeVisible();
    display.unplug(3);
    cause(display);

    await expectPlaces(desktop, { p1: 'closed', presenter: 'closed' });
    await expect.poll(() => whereIs(desktop, 'stage')).toMatch(/^fills/);
    await expect(desktop.host.getByText(word, { exact: true })).toHaveCount(0);
    await expect.poll(() => desktop.window('stage', 'isFocused')).toBe(true);
    onDisplay(display, 'xdotool', 'key', 'w');
    await expect.poll(async () => (await desktop.state()).revision).toBe(revision + 1);

    display.plug(1);
    display.plug(2);
    await expectPlaces(desktop, { host: 'on 1', stage: 'fills 2' });
  });
}
