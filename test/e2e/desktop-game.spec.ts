import { expect, test } from '../support/desktop.ts';
import { keyboardHost } from '../support/keyboard-host.ts';
import { cellsOf, detail, difference } from '../support/windows.ts';

const SCENES = [
  'titles',
  'ladder',
  'puzzle',
  'cashword',
  'swap',
  'winner',
  'alphabetics',
  'jackpot',
  'champion',
];

/** Takes one picture of each scene, once the stage shows something detailed that is unlike every other scene. */
function photographer(desktop, stage) {
  const pictures = new Map();
  async function look() {
    const { scene } = await desktop.view('stage');
    const name = scene.phase === 'jackpot' ? 'jackpot' : scene.kind;
    if (!SCENES.includes(name) || pictures.has(name)) return;
    await expect(async () => {
      const cells = cellsOf(await stage.screenshot({ path: test.info().outputPath(`${name}.png`) }));
      expect(detail(cells), `detail in ${name}`).toBeGreaterThan(0.04);
      for (const [other, seen] of pictures)
        expect(difference(cells, seen), `${name} against ${other}`).toBeGreaterThan(0.04);
      pictures.set(name, cells);
    }).toPass({ timeout: 30_000 });
  }
  return { pictures, look };
}

test('a whole game by keyboard, from titles to jackpot, then the champion returns', async ({ desktop }) => {
  test.setTimeout(480_000);
  const stage = await desktop.page('stage');
  const errors = [];
  for (const page of [desktop.host, stage]) page.on('pageerror', (error) => errors.push(error.message));
  await stage.locator('canvas').first().waitFor();
  const { pictures, look } = photographer(desktop, stage);
  const { press, playUntil } = keyboardHost(desktop.host, desktop);
  const until = (reached) => playUntil(reached, look);

  await press('next');
  await look();
  const first = await until(({ awaiting }) => awaiting === 'guess');
  await expect(desktop.host.getByText(first.word, { exact: true }).first()).toBeVisible();

  // A miss hands the word over, and undo hands it back. Whoever opens then wins everything.
  expect((await press('wrong')).turn.guesser).not.toBe(first.turn.guesser);
  expect((await press('undo')).turn).toEqual(first.turn);
  const [team, seat] = first.turn.guesser === 'p1' ? ['a', 'p1'] : ['b', 'p3'];

  const endGame = await until(({ segment, awaiting }) => segment === 'alphabetics' && awaiting === 'guess');
  expect(endGame).toMatchObject({ winner: team, score: { [team]: 1200 }, cluesLeft: 25, stake: 10_000 });
  expect((await press('pass')).word).not.toBe(endGame.word);

  expect(await until(({ segment }) => segment === 'over')).toMatchObject({
    winnings: { [team]: 1200 + 2000 + 10_000 },
    pots: { cashword: 2000, jackpot: 10_000 },
    champion: { seat, wins: 1 },
  });
  expect([...pictures.keys()].sort()).toEqual(SCENES.toSorted());

  // The second game is hosted from the stage's window, as on a single screen. The challenger opens, and misses.
  const second = keyboardHost(stage, desktop);
  await desktop.host.waitForTimeout(400);
  await stage.keyboard.press('Space');
  await expect(desktop.host.getByText('again for a rematch')).toBeVisible();
  await desktop.host.waitForTimeout(1100);
  await second.press('next');
  const opening = await second.playUntil(({ awaiting }) => awaiting === 'guess');
  expect(opening.turn.guesser).not.toBe(seat);
  expect(opening.word).not.toBe(first.word);
  expect((await desktop.view('stage')).podiums[team].championWins).toBe(1);
  await second.press('wrong');
  expect((await second.playUntil(({ segment }) => segment === 'over')).champion).toEqual({ seat, wins: 2 });
  expect(errors).toEqual([]);
});
