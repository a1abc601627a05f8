import AxeBuilder from '@axe-core/playwright';
import { fixture } from '../library/support.ts';
import { expect, test } from './fixtures.ts';

test.beforeEach(async ({ page, show }) => {
  await page.goto(`${show.screens.host}#words`);
  await expect(page.getByText('Model-written')).toBeVisible();
});

const button = (page, name) => page.getByRole('button', { name, exact: true });
const rows = (page) => page.getByRole('list', { name: 'Items' }).getByRole('listitem');

async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).exclude('iframe').analyze()).violations).toEqual([]);
  expect(await page.locator('main').evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
}

async function drop(page, name, text) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  await page.getByRole('heading', { name: 'This show' }).dispatchEvent('drop', { dataTransfer });
}

async function pick(page, label, download) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, label).click();
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  await (await choosing).setFiles(path);
}

async function downloaded(page, label) {
  const saving = page.waitForEvent('download');
  await button(page, label).click();
  return saving;
}

test('a dropped file is previewed, and its good rows are played', async ({ page, show }) => {
  await expect(rows(page)).toHaveCount(50);
  await expectAccessible(page);
  await drop(page, 'scan.pdf', '%PDF-1.7');
  await expect(page.getByRole('alert').filter({ hasText: 'This is a PDF' })).toBeVisible();
  await page.keyboard.press('Escape');

  await drop(
    page,
    'March.csv',
    `${fixture('puzzles.csv')}Moon,Cheese,,Tide,Crater,Lunar\n<b>Bold</b>,One,Two,Three,Four,Five`,
  );
  await expect(page.getByRole('list', { name: 'Errors and warnings' })).toContainText(
    'row 6, column C (Password 2)',
  );
  await expectAccessible(page);
  await expect(page.getByLabel('Then')).toHaveValue('only');
  await button(page, 'Import 5 good rows').click();
  await expect(rows(page)).toHaveCount(5);
  await expect(rows(page).last()).toContainText('<B>BOLD</B>');

  await show.play({ type: 'start', first: 'a' }, 'right', 'abandon');
  await expect(rows(page).filter({ hasText: 'Played' })).toHaveText([/LIGHTHOUSE/]);
  await button(page, 'Reset played').click();
  await expect(page.getByRole('dialog')).toContainText('1 item will count as unplayed');
  await button(page, 'Reset').click();
  await expect(rows(page).filter({ hasText: 'Played' })).toHaveCount(0);
});

test('an item is written by keyboard, seen on the board, deleted and brought back', async ({
  page,
  show,
}) => {
  await button(page, 'Add an item').press('Enter');
  await expect(page.getByLabel('Answer')).toBeFocused();
  for (const word of ['tugboat', 'small', 'rope', 'harbour', 'boat', 'pull']) {
    await page.keyboard.type(word);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.type('tug; towboat');
  await expect(page.getByRole('dialog')).toContainText('BOAT gives away the answer');
  await expect(page.frameLocator('.words-board').locator('#description')).toContainText(
    /HARBOUR.*TUGBOAT|TUGBOAT.*HARBOUR/s,
  );
  expect(JSON.stringify(await show.view('stage'))).not.toContain('TUGBOAT');
  await expectAccessible(page);
  await page.keyboard.press('Enter');

  await expect(rows(page)).toHaveText([/TUGBOAT/]);
  await button(page, 'Delete TUGBOAT').press('Enter');
  await expect(rows(page)).toHaveText([/This pack is empty/]);
  await button(page, 'Undo deleting TUGBOAT').press('Enter');
  await page.getByRole('button', { name: /^TUGBOAT/ }).press('Enter');
  await expect(page.getByLabel('Also accept')).toHaveValue('TUG; TOWBOAT');
});

test('pasted cells are put in a running order', async ({ page, show }) => {
  await button(page, 'Paste cells').click();
  await page
    .getByRole('dialog')
    .getByRole('textbox')
    .fill('Moon\tCheese\tBlue\tTide\tCrater\tLunar\nSun\tRise\tHot\tStar\tDay\tSolar');
  await button(page, 'Preview').click();
  await button(page, 'Import 2 items').click();
  await page.getByRole('combobox', { name: 'Order' }).selectOption('fixed');
  for (const [place, title] of ['MOON', 'SUN'].entries()) {
    await button(page, `${title} in the running order`).click();
    await expect(button(page, `${title} in the running order`)).toHaveText(`${place + 1}`);
  }
  await button(page, 'Arrange the order').click();
  await button(page, 'Play SUN earlier').press('Enter');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/SUN/, /MOON/]);
  await expect(button(page, 'Play SUN earlier')).toBeFocused();
  await expectAccessible(page);
  await show.send({ type: 'start', first: 'a' });
  expect((await show.settle()).word).toBe('RISE');
});

test('the template is imported, and a show file brings back its deleted pack', async ({ page }) => {
  await pick(page, 'Import a file', await downloaded(page, 'XLSX template'));
  await button(page, 'Import 5 items').click();
  await expect(rows(page)).toHaveCount(5);
  const backup = await downloaded(page, 'Save show file');
  await button(page, 'Delete pack').click();
  const tick = page.getByLabel('Draw on Watchword template');
  await expect(tick).toHaveCount(0);

  await pick(page, 'Open show file', backup);
  await expect(page.getByRole('dialog')).toContainText('1 pack: Watchword template');
  await expectAccessible(page);
  await button(page, 'Open the show').click();
  await expect(tick).toBeChecked();
});

test('two quick ticks both count, and a dialog hands the keyboard back', async ({ page, show }) => {
  for (const name of ['Spring', 'Autumn']) await show.send({ type: 'add-pack', name });
  await show.send({ type: 'choose-words', packs: ['starter'] });
  const tick = (name) => page.getByRole('checkbox', { name: `Draw on ${name}` });
  await expect(tick('Autumn')).not.toBeChecked();
  await page.evaluate(async () => {
    for (const name of ['Spring', 'Autumn']) {
      document.querySelector(`[aria-label="Draw on ${name}"]`).click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
  await page.reload();
  for (const name of ['Spring', 'Autumn']) await expect(tick(name)).toBeChecked();

  await button(page, 'New pack').click();
  await button(page, 'Close').click();
  await expect(button(page, 'New pack')).toBeFocused();
});

test("a teacher's pasted list is a whole show in Spanish, with no choice made", async ({ page, show }) => {
  const list = fixture('lists/spanish.txt').toString();
  await button(page, 'Paste cells').click();
  await page.getByRole('dialog').getByRole('textbox').fill(list);
  await button(page, 'Preview').click();
  await expect(page.getByRole('list', { name: 'What it can play' })).toContainText(
    'Classic Password: 5 games, about 50 minutes',
  );
  await expectAccessible(page);
  await page.getByLabel('Next game').selectOption('super-password');
  await expect(page.getByRole('dialog')).toContainText(
    'starter library supplies the puzzles and Alphabetics sets',
  );
  await page.getByLabel('Next game').selectOption('password-1961');
  await button(page, 'Import 60 items').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await show.send('start');
  const played = new Set();
  await show.playUntil(({ segment, word }) => played.add(word ?? 'ABEJA') && segment === 'over');
  expect([...played]).toEqual(
    list
      .toUpperCase()
      .split('\n')
      .slice(2, 2 + played.size),
  );
  expect(played.size).toBeGreaterThan(7);
  await page.goto(show.screens.stage);
  await expect(page.locator('#description')).toContainText('Gana');
});

test('a misread table is put right in the preview, and its correction replaces the pack', async ({
  page,
  show,
}) => {
  const file = 'Bow,Strnig,Chin,Fiddle,Rosin,Violin\nCamp,Pole,Peg,Canvas,Pitch,Tent';
  async function answerLast() {
    await page.getByLabel('Column A').selectOption('word');
    await page.getByLabel('Column F').selectOption('answer');
    await expect(page.getByRole('list', { name: 'What was read' }).getByRole('listitem')).toHaveText([
      /^VIOLIN/,
      /^TENT/,
    ]);
  }
  await drop(page, 'March.csv', file);
  await answerLast();
  await button(page, 'Import 2 items').click();
  await expect(rows(page)).toHaveCount(2);

  await drop(page, 'March (1).csv', file.replace('Strnig', 'String'));
  await answerLast();
  await expect(page.getByRole('region', { name: 'What would change' })).toContainText(
    'VIOLIN: STRNIG → STRING',
  );
  await expectAccessible(page);
  await button(page, 'Import 2 items').dblclick();
  await expect(rows(page)).toHaveText([/STRING/, /TENT/]);
  await expect(page.getByLabel(/^Draw on March/)).toHaveCount(1);
  expect((await show.get('/api/upcoming?count=1')).puzzle[0].words[1]).toBe('STRING');
});
