import { describe, expect, test } from 'vitest';
import { EVERYDAY } from '../../show/games/sample-text.ts';
import { SAMPLE_NAMES, SCENE_SETS, SCENES } from '../../show/games/scenes.ts';
import { compose, lightsToCome } from '../../show/stage/compose.ts';
import { inWords as describePieces } from '../../show/stage/piece.ts';
import { loadSamples } from '../../show/stage/samples/samples.ts';
import { ENGLISH } from '../../show/wire/catalogue.ts';
import { DEFAULT_LOOK } from '../../show/wire/look.ts';
import { speaking } from '../../show/wire/speaking.ts';

const samples = Object.fromEntries(await loadSamples(SCENE_SETS, EVERYDAY));
const inWords = (pieces) => describePieces(pieces, speaking(ENGLISH));
const LOWER_THIRDS = { ...DEFAULT_LOOK, stream: 'key' };

function picture(name, change = {}, output = 'stage') {
  const { view, race = null, production, sinceCue } = samples[name];
  return compose(
    SCENES,
    { view: { ...view, ...change }, race, seconds: 12, production, sinceCue },
    LOWER_THIRDS,
    output,
  );
}
const withScene = (name, change) => picture(name, { scene: { ...samples[name].view.scene, ...change } });

describe.each(['stage', 'stream'])('every scene on the %s', (output) => {
  test.each(SAMPLE_NAMES)('%s has distinct pieces, and is marked in rehearsal', (name) => {
    const pieces = picture(name, { rehearsal: true }, output);
    expect(new Set(pieces.map(({ key }) => key)).size).toBe(pieces.length);
    expect(pieces.filter(({ instant }) => instant).length).toBeLessThan(2);
    expect(inWords(pieces)).toContain('Rehearsal');
  });
});

test('lower thirds leave the top two thirds clear, and never fade or use green', () => {
  for (const piece of SAMPLE_NAMES.flatMap((name) =>
    picture(name, { paused: false, rehearsal: false }, 'stream'),
  )) {
    expect(piece.box.y).toBeGreaterThanOrEqual(720);
    expect([undefined, 'flip', 'open', 'pop']).toContain(piece.enter);
    expect(piece.marks.map(({ tone }) => tone)).not.toContain('good');
  }
});

test('who is up, the stake and the ruling are said in words, not only in colour', () => {
  const words = inWords(picture('puzzle'));
  for (const part of ['Amara, Guesses', 'Ben, Gives', '600 sats', 'Wrong']) expect(words).toContain(part);
});

test.each(['stage', 'stream'])(
  'on the %s, typed lines are shown in every round and touch nothing else',
  (output) => {
    const { typed } = samples['puzzle-typed'].view;
    const apart = (a, b) => a.x + a.w <= b.x || b.x + b.w <= a.x || a.y + a.h <= b.y || b.y + b.h <= a.y;
    const inPlay = SAMPLE_NAMES.filter((name) => samples[name].view.turn || samples[name].view.ruling);
    expect(inPlay.length).toBeGreaterThan(15);
    for (const name of inPlay)
      for (const homeWord of [null, 'OWL']) {
        const pieces = picture(name, { typed, homeWord }, output);
        const lines = pieces.filter(({ key }) => key.startsWith('typed-'));
        if (samples[name].view.turn) expect(inWords(lines), name).toContain(EVERYDAY.answer);
        const touched = pieces.filter(
          (other) =>
            !/^(backing|spot)|rays$/.test(other.key) &&
            lines.some((line) => line !== other && !apart(line.box, other.box)),
        );
        expect(
          touched.map(({ key }) => key),
          name,
        ).toEqual([]);
      }
  },
);

test('a held clock says so', () => {
  expect(inWords(picture('alphabetics', { paused: true }))).toContain('Clock held');
  expect(inWords(picture('alphabetics'))).not.toContain('held');
});

test.each([
  [[200, 400], 5, 'Round 5, 400 sats'],
  [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 8, 'Round 9, 9 sats'],
  [[100], 40, 'Round 40, 100 sats'],
])('the ladder %j keeps round %i in view', (rungs, round, shown) => {
  const pieces = withScene('ladder', { rungs, round });
  expect(inWords(pieces)).toContain(shown);
  expect(pieces.filter(({ key }) => key.includes('rung')).length).toBeLessThanOrEqual(6);
});

test('a finished card shows the given clues in order, then the rest', () => {
  const given = ['FOG', 'KEEPER'].map((clue) => ({ clue, giver: 'p1', guesser: 'p4' }));
  expect(inWords(withScene('card-over', { given }))).toContain(
    'LIGHTHOUSE. 1, FOG. 2, KEEPER. ROCKS. SPIRAL. STRIPES',
  );
});

test('a cover hides the game', () => {
  expect(inWords(picture('puzzle', { cover: 'holding' }))).toBe('We’ll be right back');
});

test('the lower third stops counting clues when Alphabetics is over', () => {
  expect(inWords(picture('alphabetics', {}, 'stream'))).toContain('14 clues left');
  expect(inWords(picture('alphabetics-finished', {}, 'stream'))).not.toContain('clues left');
});

test.each([
  ['cashword-won', ['Cashword won', '4,000 sats']],
  ['cashword-lost', ['Not this time', '6,000 sats next time']],
  ['card-spelled', ['K E E P E R']],
])('the lower third of %s tells what the stage does', (name, phrases) => {
  for (const phrase of phrases) expect(inWords(picture(name, {}, 'stream'))).toContain(phrase);
});

test.each(['stage', 'stream'])('on the %s, the light that a buzz turns on has been foreseen', (output) => {
  const { view } = samples['toss-up'];
  const race = { ...samples['buzz-in'].race, winner: null, open: ['p3'] };
  const winner = { id: 'p3', seat: 'p3', name: view.podiums.b.people[0].name };
  const won = compose(
    SCENES,
    { view, race: { ...race, open: [], winner }, seconds: null },
    LOWER_THIRDS,
    output,
  );
  const foreseen = lightsToCome(SCENES, { view, race, seconds: null }, LOWER_THIRDS, output);
  expect(foreseen).toHaveLength(1);
  expect(foreseen).toEqual(won.filter(({ instant }) => instant));
});

test('each sample is listed once, and each kind of scene has one', () => {
  expect(SAMPLE_NAMES.toSorted()).toEqual(Object.keys(samples).sort());
  expect(new Set(Object.values(samples).map(({ view }) => view.scene.kind))).toEqual(
    new Set(Object.keys(SCENES)),
  );
});

test('pots are named by their game, in its order', () => {
  expect(inWords(withScene('idle', { pots: { jackpot: 2, cashword: 1 } }))).toContain(
    'Cashword. 1 sats. Jackpot. 2 sats',
  );
  expect(inWords(withScene('idle', { pots: { jackpot: 2 } }))).not.toContain('Cashword');
});

test.each([
  ['puzzle', 'The password is, OWL'],
  ['card-guess', 'The answer is, OWL'],
])('the word for viewers at home has the label of its game in %s', (name, words) => {
  for (const output of ['stage', 'stream', 'house'])
    expect(inWords(picture(name, { homeWord: 'OWL' }, output))).toContain(words);
});

test('the house screen drops its word for a lost link and for the test card', () => {
  const input = { view: { ...samples.puzzle.view, homeWord: 'OWL' }, race: null, seconds: null };
  const words = (change, look) =>
    inWords(compose(SCENES, { ...input, ...change }, { ...DEFAULT_LOOK, ...look }, 'house'));
  expect(words()).toContain('OWL');
  expect(words({ linkLost: true }) + words({}, { testCard: true })).not.toContain('OWL');
});

describe('the buzz-in round', () => {
  const { view, race } = samples['buzz-in'];
  const input = (change) => ({ view, race: change && { ...race, ...change }, seconds: null });
  const drawn = (change, output = 'stage') => compose(SCENES, input(change), LOWER_THIRDS, output);

  test.each(['stage', 'stream'])('follows the race on the %s', (output) => {
    expect(inWords(drawn(null, output))).toContain('Buzz-in round. Stand by');
    expect(inWords(drawn({ winner: null, armed: true }, output))).toContain('Buzz-in round. Buzzers open');
    expect(inWords(drawn({}, output))).toContain('Buzz-in round. Farid');
  });

  test('foresees the one light of every player, even before the buzzers are open', () => {
    const lights = view.scene.players.flatMap((winner) => drawn({ winner }).filter(({ instant }) => instant));
    expect(lights).toHaveLength(16);
    expect(lightsToCome(SCENES, input({ winner: null }), LOWER_THIRDS, 'stage')).toEqual(lights);
  });
});
