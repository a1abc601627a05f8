import { once } from 'node:events';
import { expect, test } from 'vitest';
import { CLOSE_REFUSED } from '../../show/wire/protocol.ts';
import { keptData } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';
import { withHandheld } from './handheld.ts';

const tokenOf = (address) => new URL(address).searchParams.get('token');

async function inPuzzle(options) {
  const show = await withHandheld(options);
  await show.send({ type: 'start', first: 'a' });
  await show.settle();
  return show;
}

/** Sends every command that there is, each from the same state, and names those that are taken. */
async function taken(show) {
  const types = [];
  for (const type of show.parts.commandTypes()) {
    // A page of its own keeps each under the limit on messages.
    const page = await joinAs(show.screens.presenter);
    const before = show.revision();
    show.wait(2000);
    const { error } = await page.send({ type });
    page.close();
    if (!error) types.push(type);
    if (show.revision() !== before) await show.send(type === 'undo' ? 'redo' : 'undo');
  }
  return types;
}

test('of all the commands, the handheld may send only what the keys offer', async () => {
  const show = await inPuzzle();
  expect((await taken(show)).join(' ')).toBe(
    'arm clear close confirm-givers illegal pause redo resume right undo wrong',
  );
});

test.each([
  { type: 'start', players: { p1: 'Eve' } },
  { type: 'start', format: 'password-1961' },
  { type: 'correct', score: { a: 500 } },
  { type: 'cover', cover: 'closing' },
  { type: 'prompter', on: false },
  { type: 'revoke', screen: 'p1' },
  { type: 'look', title: 'Mine' },
])('the handheld may not send %j', async (command) => {
  const show = await withHandheld();
  expect((await show.handheld.send(command)).error).toMatch(/may not send/);
});

test('a tap that is malformed or on nothing is refused, and no other screen may tap', async () => {
  const show = await inPuzzle();
  const before = show.revision();
  for (const action of [7, undefined, 'constructor', 'abandon', 'x'.repeat(41)])
    expect(await show.handheld.send({ type: 'tap', action })).toHaveProperty('error');
  for (const screen of ['stage', 'p1', 'givers', 'host'])
    expect(await (await joinAs(show.screens[screen])).send(show.tapOn('right'))).toHaveProperty('error');
  expect(show.revision()).toBe(before);
});

test('its token opens no route of the API', async () => {
  const show = await withHandheld();
  const token = tokenOf(show.screens.presenter);
  const headers = { Authorization: `Bearer ${token}` };
  for (const path of ['state', 'view/presenter', 'library/items', 'show-file', 'command']) {
    const method = path === 'command' ? 'POST' : 'GET';
    expect((await show.request(`/api/${path}?token=${token}`, { method, headers })).status, path).toBe(401);
  }
});

test('it is sent the words in play, and no other word, token, folder or setting', async () => {
  const show = await inPuzzle({ lan: true });
  show.parts.notify('saving', 'fault', `Make ${show.dataDir} writable.`);
  show.parts.notify(`pack-${show.dataDir}`, 'warning', `${show.dataDir} cannot be read.`);
  show.parts.notify('print', 'info', `The pages are saved in ${show.dataDir}`);
  const { desk } = await show.view('host');
  await expect.poll(() => show.handheld.feeds.alerts).toHaveLength(2);
  expect(show.handheld.view).toMatchObject({ word: desk.word, answer: desk.answer, say: desk.say });

  const bytes = show.handheld.received.join();
  const inPlay = [desk.answer, ...desk.also, ...desk.rows.map(({ text }) => text)];
  const toCome = JSON.stringify(show.parts.show.upcoming(5)).match(/"[A-Z]{3,}"/g);
  const secrets = [
    ...Object.values(show.screens).map(tokenOf),
    new URL(show.desk.stage).searchParams.get('desk'),
    JSON.stringify(show.dataDir).slice(1, -1),
    ...toCome.filter((word) => !inPlay.includes(JSON.parse(word))),
  ];
  expect(secrets.length).toBeGreaterThan(30);
  expect(secrets.filter((secret) => bytes.includes(secret))).toEqual([]);
  expect(Object.keys(show.handheld.feeds).sort().join(' ')).toBe(
    'alerts brand deskButtons keys language laptopTime monitorInUse prompter race',
  );
});

test('it is told what keeps the room from seeing the game, and why a tap did nothing', async () => {
  const show = await inPuzzle();
  await show.send({ type: 'blackout', on: true });
  await expect.poll(() => show.handheld.feeds.alerts).toMatchObject([{ text: 'Blackout is on.' }]);
  await show.send({ type: 'blackout', on: false });
  await expect.poll(() => show.handheld.feeds.alerts).toEqual([]);
  expect((await show.tap('next')).error).toBe('Not now. Rule on the guess: Right or Wrong.');

  for (const command of ['abandon', 'start', 'toss-up']) await show.send(command);
  await show.settle();
  await show.send({ type: 'buzzed', seat: 'p1' });
  expect((await show.tap('arm')).error).toMatch(/nothing was armed/);
});

test('a prompter follows the show and can do nothing to it, also after a restart', async () => {
  const dataDir = keptData();
  const before = await inPuzzle({ dataDir });
  await before.send({ type: 'prompter', on: true });
  await before.close();

  const show = await withHandheld({ dataDir });
  expect(await taken(show)).toEqual([]);
  expect((await show.tap('right')).error).toMatch(/read-only/);
  expect((await show.handheld.send({ type: 'key', action: 'right' })).error).toMatch(/read-only/);
  await show.key('wrong');
  await expect.poll(() => show.handheld.view.cluesLeft).toBe(3);

  await show.send({ type: 'prompter', on: false });
  show.wait(2000);
  expect(await show.tap('wrong')).not.toHaveProperty('error');
});

test("a prompter's window on the host's computer still passes on the desk's keys", async () => {
  const show = await inPuzzle();
  await show.send({ type: 'prompter', on: true });
  const window = await joinAs(show.desk.presenter);
  expect((await window.send(show.tapOn('wrong'))).error).toMatch(/read-only/);
  await window.send({ type: 'key', action: 'wrong' });
  expect((await show.state()).cluesLeft).toBe(3);
});

test('revoking it drops the handheld for good, and leaves the other screens alone', async () => {
  const dataDir = keptData();
  const show = await inPuzzle({ dataDir });
  const desk = await joinAs(show.screens.host);
  const closed = once(show.handheld.socket, 'close');
  await desk.send({ type: 'revoke', screen: 'presenter' });
  expect((await closed)[0]).toBe(CLOSE_REFUSED);
  const { presenter, ...others } = desk.feeds.addresses.screens;
  expect(show.screens).toMatchObject(others);
  expect((await joinAs(presenter)).view.word).toBe((await show.state()).word);
  await show.close();

  const again = await withHandheld({ dataDir });
  const old = `${again.url}/presenter?token=${tokenOf(show.screens.presenter)}`;
  await expect(joinAs(old)).rejects.toThrow(`closed with ${CLOSE_REFUSED}`);
});
