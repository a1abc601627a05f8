import { wordsOn } from '../stage/stage-page.ts';
import { weigh } from '../support/page-weight.ts';
import { serve } from '../support/serve.ts';
import { expect, expectAccessible, spills, test } from './phone.ts';

const button = (page, name) => page.getByRole('button', { name });

async function type(page, field, text) {
  await page.getByRole('textbox', { name: field }).fill(text);
  await page.keyboard.press('Enter');
}

test('a phone joins, guesses, and keeps its name and points through a reload and a crash', async ({
  phone,
  show,
}) => {
  await show.send({ type: 'crowd', on: true });
  let weight = null;
  const eve = await phone(show.screens.crowd, async (page) => {
    weight = weigh(page);
  });
  await type(eve, 'Your nickname', 'shithead');
  await expect(eve.getByRole('alert')).toContainText('cannot go on the big screen');
  await expectAccessible(eve);
  await type(eve, 'Your nickname', '<b>Eve</b>');
  await expect(eve.getByRole('heading', { level: 1 })).toHaveText('<b>Eve</b>');
  const { sent, text } = await weight();
  expect(sent).toBeLessThan(100);
  expect(text).not.toMatch(/pixi/i);

  await show.send({ type: 'start', first: 'a' });
  await show.play('right');
  const { desk } = await show.view('host');
  await expect(eve.getByRole('listitem')).toHaveText([desk.rows[0].text]);
  await type(eve, 'Your guess', 'W'.repeat(80));
  await expect(eve.getByText('is in. You can guess again')).toBeVisible();
  expect(await spills(eve)).toEqual([]);
  await eve.reload();
  await expect(eve.getByText('is in. You can guess again')).toBeVisible();
  await show.play('wrong', 'right');
  await expect(eve.getByText('For 400 points')).toBeVisible();
  await type(eve, 'Your guess', desk.answer.toLowerCase());
  await expect(eve.getByText('is in. You can guess again')).toBeVisible();
  await show.send('right');
  await expect(eve.getByText('You had it! +400')).toBeVisible();
  await expectAccessible(eve);

  await show.send('next');
  await show.send({ type: 'crowd-door', on: false });
  show.child.kill('SIGKILL');
  await expect(eve.getByText('Reconnecting')).toBeVisible();
  const again = await serve({ data: show.dataDir, port: new URL(show.url).port });
  try {
    await again.send({ type: 'crowd-rename', name: '<b>Eve</b>', to: 'Evie' });
    await expect(eve.getByRole('banner')).toHaveText('Evie400 pointsRank 1 of 1');
  } finally {
    await again.stop();
  }
});

test.describe(() => {
  test.use({ serveArgs: ['--guest-port', '0', '--public-url', 'https://show.example'] });

  test('the host lets the audience in, shows its top ten and a guess, corrects it and seats its leader', async ({
    page,
    show,
    context,
  }) => {
    const stage = await context.newPage();
    const onStage = (words) =>
      expect.poll(async () => (await wordsOn(stage)).join(' ')).toMatch(new RegExp(words, 'i'));
    await stage.goto(`${show.screens.stage}&renderer=canvas&preview=1`);
    await page.goto(`${show.screens.host}#audience`);
    await page.getByLabel('Let the audience play along').click();
    await onStage(/camera at the code/);

    await show.send({ type: 'start', format: 'password-1961' });
    const { word } = await show.settle();
    await show.send({ type: 'crowd-guess', name: 'Eve', text: word });
    await show.send({ type: 'crowd-guess', name: 'Fay', text: 'Quokka' });
    await onStage(/2 guesses in/);
    await show.send('right');
    await onStage(/1 of 2 had it/);
    await button(page, 'Quokka').click();
    await onStage(/Quokka.*Fay/);

    await button(page, /^Fay/).click();
    await type(page, 'Points', '1,500');
    await button(page, 'Seat the leaders…').click();
    await button(page, 'Seat them').click();
    await expect(page.getByText('In the next game: Fay, Eve.')).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Play', exact: true }).click();
    await expect(page.getByRole('region', { name: 'Audience' })).toContainText('1 of 2 had it');
    await page.keyboard.press('0');
    await onStage(/top ten.*Fay.*1,500.*Eve/);
  });
});
