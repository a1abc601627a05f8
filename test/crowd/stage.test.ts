import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { wifiCode } from '../../show/stage/crowd/code.ts';
import { joinAs } from '../support/socket.ts';
import { withCrowd } from './support.ts';

/** Longer than a double press. */
const BETWEEN_KEYS_MS = 400;
const sceneOf = async (show, screen = 'stage') => (await show.view(screen)).scene;

test('the stage counts guesses, then says how many had it and how early, and shows no guess unless it is picked', async () => {
  const show = await withCrowd();
  const stage = await joinAs(show.screens.stage);
  await show.begin();
  await show.wordUp();
  await show.guess('Eve', 'Quokka');
  await show.guess('Fay', 'quokka!');
  await expect.poll(() => stage.feeds.crowdCount).toEqual({ guesses: 2 });
  expect((await show.post({ type: 'crowd-pick', text: 'Quokka' })).status).toBe(409);
  await show.wordUp();
  await expect.poll(() => stage.feeds.crowdCount).toEqual({ guesses: 0 });
  await show.guess('Gus');
  await show.send('right');
  await expect.poll(() => stage.feeds.crowdCount).toEqual({ had: 1, of: 3, first: '2 words' });
  expect(stage.received.join()).not.toMatch(/quokka/i);

  await show.send({ type: 'crowd-pick', text: 'QUOKKA' });
  expect(await sceneOf(show)).toEqual({ kind: 'crowd-guess', text: 'Quokka', name: 'Eve', others: 1 });
  await show.send('undo');
  expect((await sceneOf(show)).kind).toBe('puzzle');
});

test('the Next key stops once at the top ten after an answer and at the end, and a script’s next does not', async () => {
  const show = await withCrowd();
  await show.send({ type: 'rules', format: 'password-1961', rules: { lightning: false } });
  await show.begin('password-1961');
  await show.guess('Eve');
  const { revision } = await show.send('right');
  expect((await show.view('host')).desk.upNext).toMatch(/top ten/);
  await show.key('next');
  expect(await sceneOf(show)).toMatchObject({
    kind: 'crowd-top',
    rows: [{ place: 1, name: 'Eve', points: 1000 }],
    result: { had: 1, of: 1, byHint: [{ hint: '1 clue', had: 1 }] },
  });
  expect((await show.view('host')).desk.say).toMatch(/1,000 points: Eve/);
  expect((await show.state()).revision).toBe(revision);
  await delay(BETWEEN_KEYS_MS);
  await show.key('next');
  expect(await sceneOf(show)).toMatchObject({ kind: 'word', number: 2 });

  await show.key('crowd-top');
  await show.key('next');
  expect(await sceneOf(show)).toMatchObject({ kind: 'word', number: 2 });

  await show.guess('Eve');
  await show.send('right');
  await show.send('next');
  expect(await sceneOf(show)).toMatchObject({ kind: 'word', number: 3 });
  await show.send({ type: 'correct', score: { a: 24, b: 24 } });
  await show.guess('Eve');
  await show.send('right');
  expect((await show.view('host')).offers.next.command).toEqual({ type: 'next' });
  await show.playUntil(({ awaiting }) => awaiting === 'start');
  await delay(BETWEEN_KEYS_MS);
  await show.key('next');
  expect(await sceneOf(show)).toMatchObject({ kind: 'crowd-top', rows: [{ points: 3000 }], final: true });
  const ended = await show.state();
  expect(await show.key('undo')).toEqual(ended);
  expect((await sceneOf(show)).kind).toBe('winner');
});

test('an evening opens with the code, and its finale is followed by the top ten', async () => {
  const show = await withCrowd({ guestPort: 0, publicUrl: 'https://show.example' });
  await show.send({
    type: 'evening',
    plan: 'knockout',
    format: 'password-1961',
    teams: [
      ['A', 'B'],
      ['C', 'D'],
    ],
  });
  expect((await sceneOf(show)).kind).toBe('crowd-code');
  await show.key('next');
  expect((await sceneOf(show)).kind).toBe('up-next');
  await show.send('start');
  await show.settle();
  await show.guess('Eve');
  await show.playUntil(({ awaiting }) => awaiting === 'start');
  const seen = [];
  const nextOffer = async () => (await show.view('host')).offers.next;
  for (let offer = await nextOffer(); offer; offer = await nextOffer()) {
    await show.send(offer.command);
    seen.push((await sceneOf(show)).kind);
  }
  expect(seen.slice(seen.indexOf('finale'), seen.indexOf('finale') + 2)).toEqual(['finale', 'crowd-top']);
  expect(seen.filter((kind) => kind === 'crowd-top')).toHaveLength(1);
  expect((await show.view('crowd')).headline).toBe('Thank you for playing');
});

test('the code stands on an idle stage while the door is open, and the stream is not told the Wi-Fi', async () => {
  const show = await withCrowd({ guestPort: 0, publicUrl: 'https://show.example' });
  const wifi = { name: 'Hall; 2', password: 'a:b' };
  await show.send({ type: 'crowd-wifi', wifi });
  expect(await sceneOf(show)).toEqual({ kind: 'crowd-code', address: show.screens.crowd, wifi });
  expect((await sceneOf(show, 'stream')).wifi).toBeNull();
  expect(wifiCode(wifi)).toBe('WIFI:T:WPA;S:Hall\\; 2;P:a\\:b;;');
  await show.send({ type: 'crowd-door', on: false });
  expect((await sceneOf(show)).kind).toBe('idle');
  expect((await show.post({ type: 'crowd-show', board: 'code' })).status).toBe(409);
});

test('no board hides a running clock', async () => {
  const show = await withCrowd();
  await show.begin('password-1961');
  await show.playUntil(({ clock }) => clock?.running);
  expect((await show.post({ type: 'crowd-show' })).status).toBe(409);
  await show.send('pause');
  await show.send('crowd-show');
  expect((await sceneOf(show)).kind).toBe('crowd-top');
  await show.send('resume');
  expect((await sceneOf(show)).kind).toBe('lightning');
});
