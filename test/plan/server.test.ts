import { expect, test, vi } from 'vitest';
import { wordsClient } from '../library/support.ts';
import { keptData, openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';
import { pairs, QUICK } from './support.ts';

const eventually = (check) => vi.waitFor(check, { timeout: 15_000 });
const over = ({ awaiting }) => awaiting === 'start';
const quick = (count, fields) => ({
  type: 'evening',
  plan: 'knockout',
  ...QUICK,
  teams: pairs(count),
  ...fields,
});
const sceneOf = async (show) => (await show.view('stage')).scene;

async function playGame(show) {
  await show.send({ type: 'start', first: 'a' });
  return show.playUntil(over);
}

async function addSlide(show, fields) {
  return (await (await joinAs(show.screens.host)).send({ type: 'add-slide', ...fields })).result.id;
}

test('the API runs an evening by the rules as they are set, with no partner swap', async () => {
  const show = await openServer();
  expect(await show.get('/api/evening')).toMatchObject({ games: [], standings: [], winner: null });
  const state = await show.send({
    type: 'evening',
    plan: 'knockout',
    format: 'super-password',
    teams: pairs(3),
  });
  expect(state).toMatchObject({ awaiting: 'start', players: { p1: 'A1', p2: 'B1', p3: 'A2', p4: 'B2' } });
  expect((await show.get('/api/evening')).games).toEqual([
    { teams: pairs(2), winner: null },
    { teams: [null, ['A3', 'B3']], winner: null },
  ]);
  await show.send({ type: 'start', first: 'a' });
  expect((await show.playUntil(({ segment }) => segment === 'alphabetics')).turn).toEqual({
    giver: 'p2',
    guesser: 'p1',
  });
  expect((await show.post(quick(2))).status).toBe(409);
  await show.playUntil(over);
  await playGame(show);
  expect((await show.get('/api/evening')).winner).toEqual(['A1', 'B1']);
  expect((await show.post({ type: 'start' })).status).toBe(409);
  await show.send('end-evening');
  expect((await show.post({ type: 'end-evening' })).status).toBe(409);
  expect((await show.send('start')).players.p1).toBe('Player 1');
});

test('bad plans are refused with their cause', async () => {
  const show = await openServer();
  for (const [fields, cause] of [
    [{ plan: 'swiss' }, 'must be one of knockout'],
    [{ teams: pairs(1) }, 'at least two teams'],
    [{ teams: ['Ana', 'Ben'] }, 'a team is a list of names'],
    [
      {
        teams: [
          ['Ana', ' '],
          ['Cy', 'Di'],
        ],
      },
      'a name cannot be empty',
    ],
    [
      {
        teams: [
          ['Ana', 'Ben', 'Eve'],
          ['Cy', 'Di'],
        ],
      },
      'two players at most',
    ],
    [{ minutes: 721 }, 'at most 720'],
  ]) {
    const response = await show.post(quick(2, fields));
    expect([response.status, (await response.json()).error]).toEqual([400, expect.stringContaining(cause)]);
  }
});

test('an evening outlives a restart, and a rehearsal of it changes nothing', async () => {
  const dataDir = keptData();
  const first = await openServer({ dataDir });
  await first.send(quick(4, { season: 'Winter' }));
  await playGame(first);
  await first.send('start');
  const evening = await first.get('/api/evening');
  await first.close();

  const show = await openServer({ dataDir });
  expect(await show.get('/api/evening')).toEqual(evening);
  await show.send({ type: 'rehearse', on: true });
  expect((await playGame(show)).players.p1).toBe('A3');
  await playGame(show);
  expect((await show.get('/api/evening')).winner).not.toBeNull();
  await show.send({ type: 'rehearse', on: false });
  expect(await show.get('/api/evening')).toEqual(evening);
  expect(await (await show.request('/api/results/seasons.csv')).text()).toContain('Winter,1,B1,1,1');
});

test('the plan, its slides and the season travel in a show file', async () => {
  const [home, venue] = [await openServer(), await openServer()];
  await home.send(quick(2, { season: 'Winter' }));
  await playGame(home);
  await home.send(quick(4, { season: 'Winter', minutes: 75 }));
  const id = await addSlide(home, { kind: 'text', heading: 'Hello' });
  await home.send({ type: 'add-entry', slide: id });
  const file = await wordsClient(home).bytes('/api/show-file?books=1');
  const preview = await (
    await venue.request('/api/show-file/preview', { method: 'POST', body: file })
  ).json();
  await venue.send({ type: 'open-show-file', preview: preview.id });
  expect(await venue.get('/api/evening')).toEqual(await home.get('/api/evening'));
  await venue.send('next');
  expect(await sceneOf(venue)).toMatchObject({ kind: 'slide', id });
  expect(await venue.get('/api/results/seasons.json')).toEqual(await home.get('/api/results/seasons.json'));
});

test('a slide on a key holds the clock, and Next brings the game back', async () => {
  const show = await openServer();
  const id = await addSlide(show, { kind: 'text', heading: 'Hello' });
  await show.send('start');
  const { revision } = await show.playUntil(({ clock }) => clock?.running);
  await show.send({ type: 'key', action: 'slide-1' });
  expect(await show.view('stage')).toMatchObject({ scene: { kind: 'slide', id }, cover: null, clock: null });
  expect((await show.send({ type: 'key', action: 'right' })).clock.running).toBe(false);
  expect(await show.send({ type: 'key', action: 'next' })).toMatchObject({
    revision,
    clock: { running: true },
  });
  expect((await sceneOf(show)).kind).toBe('alphabetics');
});

test('a slide that is over moves the order on once, and never starts a game', async () => {
  const show = await openServer();
  await show.send(quick(2));
  await show.send({ type: 'add-entry', slide: await addSlide(show, { kind: 'text', heading: 'Hello' }) });
  await show.send('next');
  const leave = { type: 'leave-slide', since: (await sceneOf(show)).since };
  await show.send(leave);
  expect([(await show.send(leave)).awaiting, (await sceneOf(show)).kind]).toEqual(['start', 'up-next']);
});

test('preflight counts the material of the whole evening', async () => {
  const show = await openServer();
  const material = async () =>
    (await show.get('/api/preflight')).checks.find(({ area }) => area === 'material');
  expect((await material()).ok).toBe(true);
  await show.send(quick(16, { plan: 'round-robin', length: 'full' }));
  await eventually(async () =>
    expect((await material()).text).toContain('the rest of the evening with spares takes 960'),
  );
});

test('a phone is its owner’s all evening, and is sent a word only while they give', async () => {
  const show = await openServer();
  await show.send(quick(4));
  const list = await joinAs(show.screens.waiting);
  const idOf = (name) => list.view.people.find((each) => each.name === name).id;
  const claim = (name) => list.send({ type: 'claim-name', person: idOf(name) });
  const phoneOf =
    ({ result }) =>
    () =>
      joinAs(`${show.url}/waiting?token=${result.token}`);
  const [first, later] = [phoneOf(await claim('B1')), phoneOf(await claim('B4'))];
  expect((await claim('B1')).error).toContain('has a phone already');
  expect((await list.send({ type: 'person-code', person: idOf('B1') })).error).toContain('may not');

  await show.send({ type: 'start', first: 'a' });
  expect((await claim('B2')).error).toContain('game that is on');
  const { word } = await show.settle();
  const [giving, waiting] = [await first(), await later()];
  expect([giving.view.secret.word, waiting.feeds.me]).toEqual([word, idOf('B4')]);
  expect([...waiting.received, ...list.received].join()).not.toContain(`"${word}"`);
  expect((await waiting.send({ type: 'claim-name', person: idOf('A3') })).error).toContain('may not');

  await show.playUntil(over);
  await eventually(() => expect([giving, waiting].map(({ socket }) => socket.readyState)).toEqual([3, 3]));
  expect([(await first()).view.seat, (await later()).view.seat]).toEqual([undefined, 'p4']);
  await show.send({ type: 'revoke-person', person: idOf('B4') });
  await expect(later()).rejects.toThrow('4401');
  expect((await claim('B4')).result.token).toBeTruthy();
});

test('a phone that joined for a seat stays with its person when an evening begins', async () => {
  const show = await openServer();
  await show.send({ type: 'lineup', players: { p1: 'A3' } });
  const address = show.parts.network.phoneAddress('p1', '127.0.0.1');
  await joinAs(address);
  await show.send(quick(4));
  expect((await joinAs(address)).view.seat).toBeUndefined();
  await playGame(show);
  expect((await joinAs(address)).view).toMatchObject({ seat: 'p1', name: 'A3' });
});

test('preflight notices a removed slide, and a profile follows a corrected name', async () => {
  const show = await openServer();
  await show.send(quick(2));
  const id = await addSlide(show, { kind: 'text', heading: 'Hello' });
  await show.send({ type: 'add-entry', slide: id });
  await show.send({ type: 'set-profile', name: 'A1', line: 'Keeps bees' });
  await show.send({ type: 'remove-slide', id });
  await show.send({ type: 'rename-player', player: 'A1', name: 'Ana' });
  await eventually(async () => {
    expect((await show.get('/api/preflight')).checks).toContainEqual(
      expect.objectContaining({ area: 'slides', ok: false }),
    );
    expect((await show.get('/api/production')).profiles).toMatchObject([{ name: 'Ana', line: 'Keeps bees' }]);
  });
});

test('undoing a change to the evening says so, and a substitute can join in mid-game', async () => {
  const show = await openServer();
  await show.send(quick(4));
  await show.send('start');
  await show.send({ type: 'latecomer', players: ['Zoe', 'Max'] });
  await show.send('undo');
  expect((await show.get('/api/notices')).notices.map(({ text }) => text).join()).toContain(
    'Undone: Zoe and Max joined',
  );
  await show.send({ type: 'substitute', player: 'A1', name: 'Sub' });
  const list = await joinAs(show.screens.waiting);
  expect((await list.send({ type: 'claim-name', person: list.view.people[0].id })).result.token).toBeTruthy();
});
