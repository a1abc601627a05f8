import { expect, expectAccessible, test } from './phone.ts';

const NAMES = 'Ana Ben Cleo Dev Eli Fay Gus Hana Ivo Jo Kit Lena Max Nia Omar Pia'.split(' ');
const button = (page, name) => page.getByRole('button', { name, exact: true });
const order = (page) => page.locator('.running-order .entry-words b');

test('pasted names become an evening, which the desk changes and runs', async ({ show, page }) => {
  await page.setViewportSize({ width: 1024, height: 600 });
  await page.goto(show.screens.host);
  await page.getByRole('link', { name: 'Plan an evening' }).click();
  await page.getByLabel('Paste names').fill([...NAMES.slice(0, 3), 'ana'].join('\n'));
  await expect(page.getByRole('status')).toContainText('ana is named twice');
  await page.getByLabel('Paste names').fill(NAMES.slice(0, 15).join('\n'));
  await page.getByLabel('Slot, in minutes').fill('75');
  await expect(page.getByRole('status')).toContainText('7 games, about 57 minutes');
  await expect(page.getByText('Omar has no partner')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Build the running order').dblclick();
  await expect(order(page)).toHaveCount(9);

  await show.send({ type: 'add-slide', kind: 'interval', name: 'Drinks', minutes: 10 });
  await page.getByLabel('Add to the order').selectOption({ label: 'Drinks' });
  await button(page, 'Add').click();
  await expect(order(page).nth(4)).toHaveText('Drinks');
  await button(page, 'Move down: Drinks').click();
  await expect(order(page).nth(5)).toHaveText('Drinks');
  await button(page, 'Move up: The finale').click();
  await expect(page.getByRole('alert')).toContainText('has to come after');
  await page.getByLabel('A latecomer').fill('Pia');
  await page.keyboard.press('Enter');
  await button(page, 'Ben').click();
  await page.keyboard.type('Zoe\n');
  await expect(page.locator('.entry').first()).toContainText('Ana and Zoe v Cleo and Dev');
  await expect(page.locator('.entry').nth(3)).toContainText('Omar and Pia');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Go to Play' }).click();
  await expect(page.locator('.evening-clock')).toContainText('Takes about 67 min, 8 min to spare');
  await expectAccessible(page);
  await button(page, 'No-show: Cleo and Dev').click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText('Up next: Quarter-final 2');
  await page.keyboard.press('Space');
  await expect.poll(async () => (await show.state()).players.p1).toBe('Eli');
  await show.playUntil(({ awaiting }) => awaiting === 'start');
  await expect(page.locator('.start')).toContainText('The bracket');
  await page.locator('.start').click();
  await expect(page.locator('.script-say')).toContainText('Into the next round');

  await page.goto(`${show.screens.host}#print`);
  await expect(page.getByLabel('Puzzles')).toHaveValue('14');
  await button(page, 'The evening').click();
  await expect(page.locator('.paper-evening')).toContainText('Omar and Pia');
  await show.send('end-evening');
  await page.goto(`${show.screens.host}#evening`);
  await expect(page.getByLabel('Paste names')).toHaveValue(/^Ana & Zoe\nCleo & Dev\n/);
  await button(page, 'Build the running order').click();
  await expect(order(page).nth(5)).toHaveText('Drinks');
});

test('a phone joins by the shared code, and follows its owner to a seat and away', async ({
  show,
  phone,
}) => {
  const teams = [0, 2, 4, 6].map((at) => NAMES.slice(at, at + 2));
  await show.send({
    type: 'evening',
    plan: 'knockout',
    length: 'quick',
    without: ['cashword', 'bonus', 'champions'],
    teams,
  });
  const page = await phone(show.screens.waiting);
  await button(page, 'Hana').tap();
  await expectAccessible(page);
  await button(page, 'Yes, that is me').tap();
  await expect(page.getByRole('status')).toContainText('One game before yours');
  await expect(button(await phone(show.screens.waiting), 'Hana')).toBeDisabled();

  await show.send('start');
  await expect(page.getByRole('status')).toContainText('You are up next');
  await show.playUntil(({ awaiting }) => awaiting === 'start');
  await expect(page.getByRole('status')).toContainText('Take your seat on the right, with Gus');
  await show.send({ type: 'start', first: 'a' });
  const { word } = await show.settle();
  await page.goto(
    Object.assign(new URL(show.screens.waiting), { hostname: new URL(page.url()).hostname }).href,
  );
  await expect(page.locator('.word')).toHaveText(word);

  await show.playUntil(({ awaiting }) => awaiting === 'start');
  await expect(page.getByRole('status')).toContainText('Thank you for playing');
  await show.send({ type: 'revoke-person', person: (await show.view('waiting')).people[7].id });
  await expect(button(page, 'Hana')).toBeEnabled();
});
