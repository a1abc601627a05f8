import { markupOf } from './fixtures.ts';
import { expect, expectAccessible, spills, test } from './phone.ts';

async function start(show) {
  await show.send({ type: 'start', first: 'a' });
  return show.settle();
}

test('the inspector follows the game, and draws every chart', async ({ show, page }) => {
  await page.goto(`${show.screens.host}#inspector`);
  const { word } = await start(show);
  const active = page.locator('.state-leaf.active');
  await show.send('wrong');
  await expect(active).toHaveAttribute('data-state', 'puzzle.password.othersTurn');
  await expect(active).toBeInViewport();
  await expect(page.getByRole('img', { name: 'The puzzle chart' })).toContainText('wrong [turnLeft]');
  await expect(page.getByRole('region', { name: 'Possible events' })).toContainText('right');
  await expect(page.getByRole('region', { name: 'Recent transitions' })).toContainText(
    'password.openersTurn → password.othersTurn',
  );
  await expect(page.locator('.state > title').first()).toHaveText(/\w/);
  expect(await markupOf(page)).not.toContain(word);
  expect(await spills(page)).toEqual([]);
  await expectAccessible(page);
  await show.send('undo');
  await expect(active).toHaveAttribute('data-state', 'puzzle.password.openersTurn');

  await page.getByLabel('Whole chart').press('Space');
  for (const { shape } of (await show.get('/api/charts')).charts) {
    await page.getByRole('button', { name: new RegExp(`^${shape.id}( running)?$`) }).press('Enter');
    await expect(page.getByRole('img', { name: `The ${shape.name} chart` })).toBeInViewport({ ratio: 0.99 });
  }
});

test.describe('--inspect-stately', () => {
  test.use({ serveArgs: ['--inspect-stately'] });

  const STAND_IN = `<script>
    window.told = [];
    addEventListener('message', ({ data }) => told.push(data));
    parent.postMessage({ type: '@statelyai.connected' }, '*');
  </script>`;

  test("feeds a stand-in for Stately's page with charts and states, and no words", async ({ show, page }) => {
    await page.route('https://stately.ai/**', (route) =>
      route.fulfill({ contentType: 'text/html', body: STAND_IN }),
    );
    const { word } = await start(show);
    await page.goto(`${show.screens.host}#inspector`);
    const address = await page.locator('.inspector code').textContent();
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(show.errors()).toContain(address);

    await page.goto(address);
    const told = () => page.frames()[1].evaluate(() => window.told ?? []);
    const ofPuzzle = async (type) =>
      (await told()).findLast((event) => event.type === type && event.sessionId === 'puzzle');
    await expect.poll(() => ofPuzzle('@xstate.actor')).toBeDefined();
    const { states } = JSON.parse((await ofPuzzle('@xstate.actor')).definition);
    expect(states.password.states.openersTurn.on.wrong[0]).toMatchObject({
      guard: 'turnLeft',
      target: 'othersTurn',
    });

    await show.send({ type: 'clue', text: 'ZEPPELINS' });
    await show.send('wrong');
    await expect
      .poll(() => ofPuzzle('@xstate.snapshot'))
      .toMatchObject({ event: { type: 'wrong' }, snapshot: { value: { password: 'othersTurn' } } });
    for (const secret of [word, 'ZEPPELINS']) expect(JSON.stringify(await told())).not.toContain(secret);
  });
});
