import { describe, expect, test } from 'vitest';
import { openDesk, until } from './desk.ts';

const CAST = { p1: 'Ana', p2: 'Ben', p3: 'Cleo', p4: 'Dev' };

async function tossUp() {
  const desk = await openDesk();
  await desk.send({ type: 'start', players: CAST });
  await desk.send('toss-up');
  await desk.send('next');
  return desk;
}

async function steal() {
  const desk = await openDesk();
  await desk.send({ type: 'rules', format: 'super-password', rules: { stealRace: true } });
  await desk.send({ type: 'start', first: 'a', players: CAST });
  await desk.play(...Array(5).fill(['right', 'wrong']).flat(), 'wrong');
  return desk;
}

describe.each([
  ['a toss-up', tossUp, ['p1', 'p3']],
  ['a steal', steal, ['p3', 'p4']],
])('in %s', (_, open, field) => {
  const [first, other] = field;

  test('voiding a buzz leaves a correction made since, and can itself be undone', async () => {
    const desk = await open();
    await desk.buzz(first);
    await desk.send({ type: 'correct', players: { p2: 'Benji' } });
    expect(await desk.send('void-buzz')).toMatchObject({
      awaiting: 'buzz',
      players: { p2: 'Benji' },
      buzzers: { armed: true, winner: null },
    });
    await until(() => desk.host.feeds.race.open.toSorted()).toEqual(field);
    expect((await desk.send('undo')).buzzers.winner).toBe(first);
    await desk.send('void-buzz');
    expect((await desk.buzz(other)).turn.guesser).toBe(other);
  });

  test('arming after a buzz opens no race, even once it is cleared, and the host is told', async () => {
    const desk = await open();
    await desk.buzz(first);
    for (const before of ['arm', 'clear']) {
      await desk.send(before);
      await desk.send('arm');
      expect(await desk.buzz('p2')).toMatchObject({
        turn: { guesser: first },
        buzzers: { armed: false, winner: first },
      });
    }
    await until(desk.notices).toContain(`${CAST[first]} has buzzed`);
    await desk.send('clear');
    expect((await desk.send('void-buzz')).awaiting).toBe('buzz');
  });

  test('the race is closed behind the holding screen, and opens again after it', async () => {
    const desk = await open();
    await desk.send('cover');
    expect((await desk.buzz(first)).awaiting).toBe('buzz');
    await desk.send({ type: 'cover', cover: null });
    expect((await desk.buzz(other)).turn.guesser).toBe(other);
  });
});

test('a buzz voided after a correction leaves whoever was wrong locked out', async () => {
  const desk = await tossUp();
  await desk.buzz('p1');
  await desk.send('wrong');
  await desk.buzz('p3');
  await desk.send({ type: 'correct', pots: { jackpot: 5000 } });
  expect((await desk.send('void-buzz')).pots.jackpot).toBe(5000);
  await until(() => desk.host.feeds.race).toMatchObject({ open: ['p3'], lockedOut: ['p1'] });
});
