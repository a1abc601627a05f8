import { expect, test } from 'vitest';
import { openTable } from '../no-host/table.ts';
import { openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';

const clue = (text) => ({ type: 'clue', text });
const guess = (text) => ({ type: 'guess', text });

async function hosted() {
  const table = await openTable([{ type: 'start', first: 'a' }]);
  while (table.state().awaiting === 'next') table.send({ type: 'next' });
  await table.heard();
  return table;
}

test('over HTTP a guess is refused with its cause, and what is typed outlives a restart', async () => {
  const show = await openServer();
  const refusal = async (command) => {
    const response = await show.post(command);
    return `${response.status} ${(await response.json()).error}`;
  };
  expect(await refusal(guess('owl'))).toMatch(/^409 .*no game is on/);
  const { word } = await show.play('start', { type: 'clue' });
  for (const text of [undefined, 7, '', ' \n\u200b', 'x'.repeat(201)])
    expect(await refusal(guess(text))).toMatch(/^400 "text"/);
  await show.play(clue(`${word}s`), guess(' <b>two\nlines '), { type: 'no-host', on: true });
  await show.close();

  const again = await openServer({ dataDir: show.dataDir });
  const stage = await joinAs(again.screens.stage);
  expect(stage.view.typed.map(({ text }) => text)).toEqual([null, '<b>two lines']);
  expect(stage.received.join()).not.toContain(word);
  expect((await again.view('host')).state.word).toBeNull();
  expect((await again.state()).word).toBe(word);
  expect((await again.send(guess(word))).awaiting).toBe('solve');
});

test('a seat types only on its own turn, and once', async () => {
  const { from, seats, view } = await hosted();
  for (const seat of ['p1', 'p3', 'p4']) expect(await from(seat, clue('zebra'))).toMatch(/may not/);
  for (const seat of ['p2', 'p3', 'p4']) expect(await from(seat, guess('zebra'))).toMatch(/may not/);
  expect(await from('p2', 'clue')).toMatch(/may not/);
  const { revision } = seats.p1.view;
  expect(await from('p2', clue('zeppelin'))).toBeUndefined();
  expect(await from('p2', clue('zeppelin'))).toMatch(/may not/);
  expect(await from('p1', { ...guess('zebra'), revision })).toMatch(/moved on/);
  expect(await from('p1', guess('zebra'))).toBeUndefined();
  expect(await from('p1', guess('zebra'))).toMatch(/may not/);
  expect(view('stage').typed).toHaveLength(2);
});

test('with a host, no seat rules, pauses or appeals, and phones offer typing only when asked to', async () => {
  const { from, seats, send, heard } = await hosted();
  for (const type of ['right', 'wrong', 'illegal', 'pause', 'appeal', 'give-up', 'go-on', 'no-host'])
    expect(await from('p2', type)).toMatch(/may not/);
  expect(seats.p2.view.typing.offered).toBe(false);
  send({ type: 'typed-play', on: true });
  await heard();
  expect(seats.p2.view.typing.offered).toBe(true);
});

test('only the giver whose turn it is can ask the judge, and nobody else hears of it', async () => {
  const { server, from, seats, state } = await hosted();
  const ask = { type: 'check-clue', text: state().word };
  for (const seat of ['p1', 'p3', 'p4']) expect(await from(seat, ask)).toMatch(/may not/);
  const others = await Promise.all(['host', 'stage', 'p1'].map((screen) => joinAs(server.screens[screen])));
  const listen = () => Promise.all(others.map((page) => page.send({ type: 'nothing' })));
  await listen();
  for (const page of others) page.received.length = 0;
  expect((await seats.p2.send(ask)).result.warnings[0]).toBe('That gives the word away.');
  await listen();
  expect(others.map(({ received }) => received.length)).toEqual([1, 1, 1]);
});
