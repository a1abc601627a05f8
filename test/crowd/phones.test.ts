import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { CrowdChannel } from '../../electron/server/crowd/channel.ts';
import { CROWD_LIMITS } from '../../show/wire/crowd.ts';
import { joinAs } from '../support/socket.ts';
import { newKey, phone, withCrowd } from './support.ts';

test('a right guess and a wrong one are told exactly the same until the answer is shown', async () => {
  const show = await withCrowd();
  await show.begin();
  await show.wordUp();
  const phones = [await phone(show, 'Eve'), await phone(show, 'Fay')];
  const stage = await joinAs(show.screens.stage);
  const guesses = [await show.answer(), 'zzzz'];
  for (const [index, each] of phones.entries()) await each.answer(guesses[index], each.view.open);
  await expect.poll(() => stage.feeds.crowdCount).toEqual({ guesses: 2 });
  await show.wordUp();
  for (const each of phones) await expect.poll(() => each.view.hints.length).toBe(2);
  const [right, wrong] = phones.map(({ received }, index) =>
    received
      .join()
      .replaceAll(JSON.stringify(guesses[index]), 'GUESS')
      .replaceAll(/"Eve"|"Fay"/g, 'NAME'),
  );
  expect(right).toBe(wrong);
  expect(right).toContain('GUESS');

  await show.send('right');
  await expect.poll(() => phones[0].feeds.crowdMe).toMatchObject({ earned: 500, rank: { place: 1, of: 2 } });
  await expect.poll(() => phones[1].feeds.crowdMe).toMatchObject({ earned: 0, rank: null });
  await expect.poll(() => phones[1].view.answer).toBe(guesses[0]);
});

test('a second tab is the same person, and a guess never lands on a later hint', async () => {
  const show = await withCrowd();
  await show.begin('password-1961');
  const first = await phone(show, 'Eve');
  const second = await phone(show, 'Other', first.key);
  expect(second.feeds.crowdMe.name).toBe('Eve');
  const { open } = first.view;
  await first.answer('zzzz', open);
  expect((await second.answer('yyyy', open)).error).toMatch(/one guess on this hint/);
  await show.send('wrong');
  expect((await second.answer('yyyy', open)).error).toMatch(/moved on/);
  await first.send({ type: 'crowd-join', key: newKey(), name: 'Twin' });
  expect((await show.get('/api/crowd')).players).toBe(1);
});

test('the audience’s token can do nothing else', async () => {
  const show = await withCrowd();
  await show.begin('password-1961');
  const before = await show.state();
  const { commands } = await show.get('/api/commands');
  expect(commands).toContain('crowd-guess');
  for (let from = 0; from < commands.length; from += 15) {
    const page = await joinAs(
      `${show.screens.crowd}&desk=${new URL(show.desk.stage).searchParams.get('desk')}`,
    );
    for (const type of commands.slice(from, from + 15))
      expect((await page.send({ type, name: 'Eve', text: 'x', action: 'right' })).error, type).toMatch(
        /can only join and guess/,
      );
    expect(Object.keys(page.feeds).sort()).toEqual(['crowdTitle', 'language']);
  }
  expect(await show.state()).toEqual(before);
  const token = new URL(show.screens.crowd).searchParams.get('token');
  for (const path of ['/api/state', '/api/crowd', '/files/look/logo']) {
    const response = await fetch(`${show.url}${path}?token=${token}`, {
      headers: { Authorization: `Bearer ${token}` },
    });
    expect(response.status, path).toBe(401);
  }
});

test('long texts and floods get clear refusals, and cost only their own socket', async () => {
  const show = await withCrowd();
  await show.begin('password-1961');
  const [eve, flooder, giant] = [
    await phone(show, 'Eve'),
    await phone(show, 'Fay'),
    await phone(show, 'Gus'),
  ];
  expect((await eve.answer('x'.repeat(CROWD_LIMITS.guess + 1))).error).toMatch(/80 characters at most/);
  expect((await eve.answer(' ')).error).toMatch(/Type a guess/);
  expect((await eve.answer(7)).error).toMatch(/"text"/);
  for (const text of ['', 'x'.repeat(CROWD_LIMITS.guess + 1)])
    expect(await show.guess('New', text)).toBe(400);

  const replies = await Promise.all(Array.from({ length: 40 }, () => flooder.answer('zzzz')));
  expect(replies.filter(({ error }) => !error)).toHaveLength(1);
  expect(replies.at(-1).error).toMatch(/Slow down/);
  for (let count = 0; count < 200; count++) void flooder.answer('zzzz');
  expect((await once(flooder.socket, 'close'))[0]).toBe(1008);
  void giant.answer('x'.repeat(CROWD_LIMITS.messageBytes));
  expect((await once(giant.socket, 'close'))[0]).toBe(1009);
  expect((await eve.answer('zzzz')).error).toBeUndefined();
  expect((await show.get('/api/crowd')).players).toBe(3);
});

test('a phone beyond the limit is told that the house is full, and gets in when one leaves', async () => {
  const channel = new CrowdChannel(1);
  channel.share('view', { t: 'view', view: {}, cues: [] });
  const server = createServer().on('upgrade', (...upgrade) => channel.accept(...upgrade));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => [channel.close(), server.close()]);
  const address = `http://127.0.0.1:${server.address().port}`;
  const first = await joinAs(address);
  const [code, reason] = await once(new WebSocket(address), 'close');
  expect([code, String(reason)]).toEqual([1013, expect.stringMatching(/house is full/)]);
  first.close();
  await expect.poll(() => channel.size).toBe(0);
  (await joinAs(address)).close();
});

test('three hundred phones that guess at once are all counted', async () => {
  const show = await withCrowd();
  await show.begin('password-1961');
  const phones = await Promise.all(Array.from({ length: 300 }, () => joinAs(show.screens.crowd)));
  const text = await show.answer();
  await Promise.all(
    phones.flatMap((page) => [
      page.send({ type: 'crowd-join', key: newKey() }),
      page.send({ type: 'crowd-answer', text }),
    ]),
  );
  await show.send('right');
  const { top } = await show.get('/api/crowd?top=5000');
  expect(top.filter(({ points }) => points === 1000)).toHaveLength(300);
  await expect.poll(() => phones.every(({ feeds }) => feeds.crowdMe?.earned === 1000)).toBe(true);
});
