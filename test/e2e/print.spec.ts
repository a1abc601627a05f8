import { expect, expectAccessible, spills, test } from './phone.ts';

const POINTS = { A4: [595, 842], Letter: [612, 792] };

const textsOf = (cards) =>
  cards.evaluateAll((all) =>
    all.map((card) => [...card.querySelectorAll('.fit')].map((text) => text.textContent)),
  );

/** The size of each page of a PDF, in points. */
const pagesOf = (pdf) =>
  [...pdf.toString('latin1').matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)].map(([, ...size]) =>
    size.map(Math.round),
  );

test('each document prints the pages of its preview, on A4 and on Letter', async ({ show, page }) => {
  await page.goto(`${show.screens.host}#print`);
  for (const name of ['Running order', 'Givers’ cue cards', 'Pass-Ackwords cards']) {
    await page.getByRole('button', { name }).press('Enter');
    await expect(page.locator('.sheet-head').first()).toContainText(name);
    // Until then the preview is of the count that the last document asked for.
    await expect(page.getByRole('button', { name: 'Print or save as PDF' })).toBeEnabled();
    for (const [paper, size] of Object.entries(POINTS)) {
      await page.getByLabel('Paper').selectOption(paper);
      await expect.poll(() => spills(page)).toEqual([]);
      const sheets = await page.locator('.sheet').count();
      expect(pagesOf(await page.pdf({ preferCSSPageSize: true }))).toEqual(Array(sheets).fill(size));
    }
  }
  await page.getByLabel('Cards').fill('2');
  await expectAccessible(page);
  await page.evaluate(() =>
    addEventListener('beforeprint', () => document.body.setAttribute('data-printed', '')),
  );
  await page.getByRole('button', { name: 'Print or save as PDF (1 page)' }).click();
  await expect(page.locator('body')).toHaveAttribute('data-printed');
});

test("a cue card holds one password and no puzzle's answer, and the running order holds both", async ({
  show,
  page,
}) => {
  const { puzzle, cashword, alphabetics } = await show.get('/api/upcoming?count=2');
  await page.goto(`${show.screens.host}#print`);
  for (const kind of ['Puzzles', 'Cashwords', 'Alphabetics sets']) await page.getByLabel(kind).fill('2');
  for (const [index, { answer, words }] of puzzle.entries()) {
    await expect
      .poll(async () => (await textsOf(page.locator('.paper-entry')))[index])
      .toEqual(expect.arrayContaining([answer, ...words]));
  }

  await page.getByRole('button', { name: 'Givers’ cue cards' }).click();
  const passwords = [...puzzle.flatMap(({ words }) => words), ...puzzle.flatMap(({ spares = [] }) => spares)];
  await expect
    .poll(() => textsOf(page.locator('.paper-card')))
    .toEqual([
      ...passwords.flatMap((word) => [[word], [word]]),
      ...cashword.map(({ answer }) => [answer]),
      ...alphabetics.map(({ words, spares }) =>
        words.flatMap((word) => [word, spares.filter((spare) => spare[0] === word[0]).join(', ')]),
      ),
    ]);

  await page.getByLabel('Alphabetics sets').fill('100');
  await expect(page.getByText(/Alphabetics sets: this show has only \d+/)).toBeVisible();
  await show.send('hide');
  await expect(page.locator('.paper-word').first()).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.paper-word').first()).toBeVisible();
});
