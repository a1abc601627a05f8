import { markupOf } from './fixtures.ts';
import { expect, expectAccessible, test } from './phone.ts';

const ABOVE_KEYBOARD = 330;

/** No browser here has a keyboard on its screen, so the page is told what one would leave in view. */
const raiseKeyboard = (page) =>
  page.evaluate((value) => {
    Object.defineProperty(visualViewport, 'height', { value });
    visualViewport.dispatchEvent(new Event('resize'));
  }, ABOVE_KEYBOARD);

test('with no host, two phones start a game, type, rule and are warned', async ({
  show,
  phone,
  page: desk,
}) => {
  await show.send({ type: 'no-host', on: true });
  const [ana, ben] = await Promise.all([
    phone(show.screens.p1),
    phone(show.screens.p2),
    desk.goto(show.screens.host),
  ]);
  const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
  await ana.getByLabel('Your name').fill('Ana');
  await press(ana, 'Save');
  await expect(ben.getByLabel('The next game')).toBeVisible();
  await expect(ana.getByRole('heading')).toHaveText('Ana');
  await press(ben, 'Start the game');
  await expect(desk.getByText('The players are running the show')).toBeVisible();
  const { word } = await show.send({ type: 'first', team: 'a' }).then(show.settle);

  const clue = ben.getByLabel('Type your clue');
  await clue.fill(word);
  await expectAccessible(ben);
  await raiseKeyboard(ben);
  await press(ben, 'Send');
  await expect(ben.getByRole('alert')).toContainText('That gives the word away.');
  for (const part of [ben.locator('.word'), clue, ben.getByRole('button', { name: 'Send anyway' })]) {
    const { y, height } = await part.boundingBox();
    expect(y + height).toBeLessThanOrEqual(ABOVE_KEYBOARD);
  }
  await press(ben, 'Change it');
  await clue.fill('zeppelin');
  await clue.press('Enter');
  await expect(ana.getByRole('listitem')).toHaveText('zeppelin');
  for (const page of [ana, desk]) expect(await markupOf(page)).not.toMatch(new RegExp(`\\b${word}\\b`));

  // She types and also says it. Her half-typed guess must not become her try at the puzzle.
  await ana.getByLabel('Type your guess').fill('half');
  await ben.reload();
  await press(ben, 'Right');
  await expect(ana.getByRole('button', { name: 'No idea' })).toBeVisible();
  await expect(ana.getByLabel('Type your guess')).toHaveValue('');
});
