import { expect, test } from 'vitest';
import { withHandheld } from './handheld.ts';

const TEAMS = [
  ['Ana', 'Ben'],
  ['Cy', 'Di'],
  ['Ed', 'Flo'],
];

async function inEvening() {
  const show = await withHandheld();
  await show.send({
    type: 'add-slide',
    kind: 'text',
    name: 'Welcome',
    heading: 'Hello',
    text: 'Drinks at nine',
  });
  await show.send({ type: 'add-slide', kind: 'interval', name: 'Break', minutes: 10 });
  await show.send({ type: 'evening', plan: 'knockout', format: 'password-1961', teams: TEAMS });
  return show;
}

test('an evening with a slide and a no-show is hosted to its end by taps alone', async () => {
  const show = await inEvening();
  await show.send({ type: 'add-entry', slide: 'Welcome' });
  const said = new Set();
  let noShows = 1;
  for (
    let view = show.handheld.view;
    view.offers.next || view.awaiting !== 'start';
    view = show.handheld.view
  ) {
    said.add(view.say);
    const action =
      view.offers['no-show-b'] && noShows-- > 0
        ? 'no-show-b'
        : view.offers.right
          ? 'right'
          : view.offers.play
            ? 'play'
            : 'next';
    show.wait(400);
    expect(await show.tap(action), action).not.toHaveProperty('error');
  }
  expect(said).toContain('Drinks at nine');
  expect((await show.get('/api/evening')).winner).toHaveLength(2);
  show.wait(400);
  expect((await show.tap('next')).error).toBe('The evening is over.');
});

test('a tap on one slide does not take down the next, though the revision is the same', async () => {
  const show = await inEvening();
  await show.tap('slide-1');
  const [meant, revision] = [show.tapOn('next'), show.revision()];
  show.wait(2000);
  await show.key('slide-2');
  show.wait(2000);
  expect((await show.handheld.send(meant)).error).toMatch(/moved on/);
  expect(show.handheld.view).toMatchObject({ revision, overlay: 'Break' });
  const { scene } = await show.view('stage');
  expect(show.handheld.view.slideEndsAt).toBe(scene.since + 600_000);
});

test('the presenter is told of a video that was skipped', async () => {
  const show = await withHandheld();
  await show.send({ type: 'add-slide', kind: 'video', name: 'Showreel' });
  await show.tap('slide-1');
  await expect.poll(() => show.handheld.feeds.alerts[0]?.text).toMatch(/"Showreel" .* skipped/);
});
