import { describe, expect, test } from 'vitest';
import { lastRuling } from '../../show/evening/no-host/overturn.ts';
import { waitAfter } from '../../show/evening/no-host/pace.ts';
import { EVERYDAY } from '../../show/games/sample-text.ts';
import { SCENE_SETS, SCENES } from '../../show/games/scenes.ts';
import { loadSamples } from '../../show/stage/samples/samples.ts';
import { NO_PRODUCTION } from '../../show/wire/production.ts';
import { SEATS } from '../../show/wire/terms.ts';
import { eveningOf, pairs } from '../plan/support.ts';
import { playing, trailOf } from '../typed/support.ts';
import { openTable } from './table.ts';

const guess = (text) => ({ type: 'guess', text });

/** What four people with only their phones do next. The test stands in for a guesser's wits. */
function moveAt({ seats, server }, count) {
  const find = (offers) => SEATS.find((seat) => offers(seats[seat].view));
  const [picker, player] = [find(({ can }) => can.pick), find(({ can }) => can.play)];
  const [ready, guesser] = [
    find(({ controls }) => controls.goOn),
    find(({ typing }) => typing?.kind === 'guess'),
  ];
  const ruler = find(({ controls }) => controls.gave && controls.rulings.includes('right'));
  if (picker)
    return [
      picker,
      { type: 'pick', clue: seats[picker].view.secret.rows.findIndex((row) => row.state === 'open') + 1 },
    ];
  if (player) return [player, 'play'];
  if (ready) return [ready, 'go-on'];
  if (!guesser) return null;
  if (count % 5 === 4) return ruler ? [ruler, 'wrong'] : [guesser, 'give-up'];
  if (ruler) return count % 2 ? [ruler, 'right'] : [guesser, guess(seats[ruler].view.secret.word)];
  return [guesser, guess(server.parts.show.drawn().answer)];
}

async function playOut(table) {
  const segments = new Set();
  for (let count = 0; table.state().awaiting !== 'start'; count++) {
    expect(count).toBeLessThan(900);
    segments.add(table.state().segment);
    const move = moveAt(table, count);
    if (move) expect(await table.from(...move)).toBeUndefined();
    else await table.wait(5000);
  }
  return [...segments].sort();
}

test.each([
  ['super-password', ['alphabetics', 'cashword', 'puzzle']],
  ['password-plus-1979', ['alphabetics', 'puzzle']],
  ['pass-ackwords', ['card']],
  ['password-1961', ['lightning', 'word']],
])('four phones play a whole game of %s, and the show stops at its end', async (format, segments) => {
  const table = await openTable();
  const { from, state, wait } = table;
  await from('p1', { type: 'my-name', name: 'Ana' });
  expect(await from('p3', { type: 'my-name', name: 'ana' })).toMatch(/Another seat/);
  await from('p4', { type: 'choose-game', format });
  await from('p2', 'go-on');
  expect(await playOut(table)).toEqual(segments);
  const ended = state();
  expect(ended).toMatchObject({ format, players: { p1: 'Ana' }, winner: expect.stringMatching(/a|b/) });
  await wait(600_000);
  expect(state()).toEqual(ended);
  expect(await from('p3', { type: 'start', players: { p1: 'Eve' } })).toMatch(/may not/);
  await from('p3', 'go-on');
  expect(state().winner).toBeNull();
});

test('an evening goes on by itself between games, and waits for the players at each start', async () => {
  const table = await openTable();
  table.send(eveningOf('knockout', pairs(3), { format: 'pass-ackwords', length: 'quick' }));
  const planned = table.state().revision;
  await table.wait(600_000);
  expect(table.state().revision).toBe(planned);
  for (const _ of ['first', 'final']) {
    while (table.state().awaiting === 'start') expect(await table.from('p1', 'go-on')).toBeUndefined();
    await playOut(table);
    await table.wait(600_000);
    expect(table.state().awaiting).toBe('start');
    expect(table.view('stage').scene.kind).not.toBe('winner');
  }
  expect(table.view('stage').cover).toBe('closing');
});

test('only someone who sees the word rules on it, and nobody rules on the puzzle', async () => {
  const { begin, from, state } = await openTable();
  await begin();
  for (const seat of ['p1', 'p3']) expect(await from(seat, 'right')).toMatch(/may not/);
  await from('p2', 'right');
  for (const seat of SEATS) expect(await from(seat, 'right')).toMatch(/may not/);
  expect(await from('p3', 'give-up')).toMatch(/may not/);
  await from('p1', 'give-up');
  expect(state().awaiting).toBe('guess');
});

describe('going on by itself', () => {
  test('waits while paused or covered, and starts afresh after a script’s own next', async () => {
    const { from, send, state, wait, view } = await openTable();
    await from('p1', 'go-on');
    await from('p3', 'pause');
    await wait(60_000);
    await from('p2', 'resume');
    send({ type: 'cover' });
    await wait(60_000);
    send({ type: 'cover', cover: null });
    await wait(7000);
    expect(view('stage').scene.kind).toBe('titles');
    send({ type: 'next' });
    const { revision } = state();
    for (let second = 0; second < 12; second++) {
      send({ type: 'hide' });
      await wait(1000);
    }
    expect(state().revision).toBe(revision);
    await wait(1000);
    expect(state().revision).toBe(revision + 1);
  });

  test('reads a toss-up’s clues until someone buzzes, who then types', async () => {
    const { from, send, state, wait, view } = await openTable();
    for (const type of ['start', 'toss-up']) send({ type });
    await wait(5000 + 8000);
    expect(view('stage').scene.clues).toHaveLength(2);
    send({ type: 'buzzed', seat: 'p3' });
    await wait(60_000);
    await from('p3', guess(state().word));
    expect(view('stage').scene).toMatchObject({ winner: 'b', clues: { length: 2 } });
  });

  test('leaves every build-up of a game two seconds to be read', async () => {
    const { boards: _, ...inGames } = SCENE_SETS;
    const built = [...(await loadSamples(inGames, EVERYDAY))].flatMap(([name, { view, cue, production }]) => {
      const cues = [{ name: cue }];
      const times = SCENES[view.scene.kind].buildUp?.(view.scene, cues, { view, production }) ?? [];
      return times.length
        ? [
            {
              name,
              spare:
                waitAfter(cues, Object.values(EVERYDAY.players), production ?? NO_PRODUCTION) -
                Math.max(...times),
            },
          ]
        : [];
    });
    expect(built.length).toBeGreaterThan(8);
    expect(built.filter(({ spare }) => spare < 2000)).toEqual([]);
  });
});

describe('an appeal', () => {
  test('needs both teams, and turns a wrong guess into a right one', async () => {
    const { begin, from, state, view } = await openTable();
    await begin();
    expect(await from('p1', 'appeal')).toMatch(/may not/);
    await from('p1', guess('zzz'));
    await from('p4', { type: 'clue', text: 'zeppelin' });
    await from('p1', 'appeal');
    for (const seat of ['p1', 'p2']) expect(await from(seat, 'appeal')).toMatch(/may not/);
    expect(await from('p3', guess('zzz'))).toMatch(/may not/);
    expect(view('stage').caption).toMatch(/appeals/);
    await from('p4', 'appeal');
    expect(state()).toMatchObject({ awaiting: 'solve', turn: { guesser: 'p1' } });
    expect(view('stage').typed).toMatchObject([{ text: 'zzz', ruling: 'right' }]);
  });

  test.each(['super-password', 'password-1961'])(
    'in %s swaps a word that the wrong ruling showed',
    async (format) => {
      const { begin, from, state } = await openTable();
      await begin(format);
      const { word } = state();
      await from('p2', 'right');
      await from('p3', 'appeal');
      await from('p1', 'appeal');
      expect(state()).toMatchObject({ awaiting: 'guess', score: { a: 0, b: 0 } });
      expect(state().word).not.toBe(word);
    },
  );

  test('gives back the turn that an illegal clue lost', async () => {
    const { begin, from, state } = await openTable();
    await begin();
    const { revision: _, ...before } = state();
    await from('p4', 'illegal');
    await from('p2', 'appeal');
    await from('p3', 'appeal');
    expect(state()).toMatchObject(before);
  });

  test('holds the show until it lapses', async () => {
    const { begin, from, state, wait, seats } = await openTable();
    await begin('password-1961');
    await from('p2', 'right');
    await from('p3', 'appeal');
    await wait(20_000);
    expect([state().awaiting, seats.p1.view.controls.appeal.step]).toEqual(['next', 'raise']);
    await wait(10_000);
    expect([state().round, seats.p1.view.controls.appeal]).toEqual([2, null]);
  });

  test('holds a running clock until it is turned down or upheld', async () => {
    const { begin, from, state, wait, send } = await openTable();
    await begin('password-1961');
    while (state().segment !== 'lightning') send({ type: state().awaiting === 'next' ? 'next' : 'right' });
    await wait(60_000);
    const { giver, guesser } = state().turn;
    const rival = guesser === 'p1' ? 'p3' : 'p1';
    await from(giver, 'wrong');
    for (const answer of ['drop-appeal', 'appeal']) {
      await from(guesser, 'appeal');
      expect(state().clock.running).toBe(false);
      await from(rival, answer);
      expect(state().clock.running).toBe(true);
    }
  });
});

test('a typed list of guesses is wrong, even with the answer in it', async () => {
  const table = await openTable();
  await table.begin('pass-ackwords');
  await table.from(table.state().turn.giver, { type: 'pick', clue: 1 });
  const { turn, word } = table.state();
  await table.from(turn.guesser, guess(`quokka, yak, ${word}, ibex`));
  expect(table.state()).toMatchObject({ awaiting: 'pick', score: { a: 0, b: 0 } });
});

test('the show passes through the audience’s top ten by itself', async () => {
  const table = await openTable([
    { type: 'no-host', on: true },
    { type: 'crowd', on: true },
  ]);
  await table.begin('password-1961');
  const { turn, word } = table.state();
  table.send({ type: 'crowd-guess', name: 'Eve', text: word });
  await table.from(turn.guesser, guess(word));
  await table.wait(10_000);
  expect(table.view('stage').scene.kind).toBe('crowd-top');
  await table.wait(10_000);
  expect(table.view('stage').scene).toMatchObject({ kind: 'word', number: 2 });
});

test('a near miss at the puzzle earns one more try, and giving up cannot be appealed', () => {
  const game = playing('super-password', { noHost: true });
  expect(game.send('right', guess('cowboys')).awaiting).toBe('solve');
  expect(trailOf(game)).toEqual(['cowboys close']);
  expect(game.send(guess('cowboys')).awaiting).toBe('guess');
  expect(lastRuling(game.show).verdict).toBe('wrong');
  game.send('right', 'wrong');
  expect(lastRuling(game.show)).toBeNull();
  expect(game.send('right', guess('cowboys'), guess('cowboy')).awaiting).toBe('next');
});

test('a clue in look-alike letters is withheld', () => {
  const game = playing();
  game.send({ type: 'clue', text: 'h\u043ers\u0435' });
  expect(trailOf(game)).toEqual(['(withheld)']);
});

test('turning no host off in a game hides the desk’s words', async () => {
  const table = await openTable();
  await table.begin();
  table.send({ type: 'no-host', on: false });
  expect(table.view('host').hidden).toBe(true);
});
