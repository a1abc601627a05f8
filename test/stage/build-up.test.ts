import { describe, expect, test } from 'vitest';
import { EFFECTS } from '../../media/audio/catalogue.ts';
import { THEME_TEMPO } from '../../media/audio/scores/theme.ts';
import { EVERYDAY } from '../../show/games/sample-text.ts';
import { SCENE_SETS, SCENES } from '../../show/games/scenes.ts';
import { onBeat, RULING_SOUND_MS } from '../../show/stage/build-up.ts';
import { compose } from '../../show/stage/compose.ts';
import { inWords } from '../../show/stage/piece.ts';
import { loadSamples } from '../../show/stage/samples/samples.ts';
import { ENGLISH } from '../../show/wire/catalogue.ts';
import { DEFAULT_LOOK } from '../../show/wire/look.ts';
import { speaking } from '../../show/wire/speaking.ts';
import { overlap } from '../boards/pictures.ts';

const samples = await loadSamples(SCENE_SETS, EVERYDAY);
const LOWER_THIRDS = { ...DEFAULT_LOOK, stream: 'key' };
const OUTPUTS = ['stage', 'stream'];

function inputFor(name, change = {}, rest = {}) {
  const { view, production } = samples.get(name);
  return { view: { ...view, ...change }, race: null, seconds: null, production, ...rest };
}
const piecesOf = (input, output = 'stage') => compose(SCENES, input, LOWER_THIRDS, output);
const read = (input, output) => inWords(piecesOf(input, output), speaking(ENGLISH));

function timesOf(name, input = inputFor(name)) {
  const { scene } = input.view;
  return SCENES[scene.kind].buildUp?.(scene, [{ name: samples.get(name).cue }], input) ?? [];
}

/** When some words are first on the screen. */
function firstSeen(name, words, output = 'stage') {
  const times = [0, ...timesOf(name)].toSorted((a, b) => a - b);
  return times.find((sinceCue) => read(inputFor(name, {}, { sinceCue }), output).includes(words));
}

const BUILT_UP = [...samples.keys()].filter((name) => timesOf(name).length);

test.each(BUILT_UP)('%s has distinct pieces at every step, and ends as a reload would draw it', (name) => {
  for (const output of OUTPUTS) {
    const at = (sinceCue) => piecesOf(inputFor(name, {}, { sinceCue }), output);
    for (const pieces of [0, ...timesOf(name)].map(at))
      expect(new Set(pieces.map(({ key }) => key)).size).toBe(pieces.length);
    const marks = (pieces) => pieces.map((piece) => piece.marks);
    expect(marks(at(Math.max(...timesOf(name))))).toEqual(marks(at(undefined)));
  }
});

test.each([
  ['puzzle-solved', ['LIGHTHOUSE', 'WARNING', 'BEAM']],
  ['card-over', ['LIGHTHOUSE', 'SHIPS', 'LONELY', 'FLASH']],
  ['alphabetics-finished', ['ANCHOR', 'CANDLE', 'GARDEN']],
  ['lightning-finished', ['TOWER', 'COAST', 'BEAM']],
  ['cashword-won', ['TOWER', 'Cashword won']],
  ['jackpot', ['JUNGLE', 'Jackpot', 'with Ben']],
  ['introductions-teams', ['Amara', 'Ben', 'Chloe', 'Dev']],
])('%s shows %j one at a time, the first at once', (name, order) => {
  const times = order.map((words) => firstSeen(name, words));
  expect(times[0]).toBe(0);
  for (const [index, time] of times.slice(1).entries()) expect(time - times[index]).toBeGreaterThan(400);
});

test.each([
  ['jackpot', 'Jackpot'],
  ['jackpot', 'Amara wins'],
  ['cashword-won', 'Cashword won'],
  ['lightning-finished', 'BEAM'],
  ['introductions-teams', 'Chloe'],
  ['winner-team', 'Word Nerds'],
  ['winner-team', 'A picnic for two'],
])('the lower third of %s does not say "%s" before the stage does', (name, words) => {
  expect(firstSeen(name, words, 'stream')).toBeGreaterThanOrEqual(Math.max(1, firstSeen(name, words) ?? 0));
});

test('the tile that stands out is the one that was got last, even after a pass', () => {
  const before = { scene: samples.get('alphabetics-last-word').view.scene, seconds: 3 };
  const input = inputFor('jackpot', {}, { sinceCue: 0, before });
  const raised = piecesOf(input).filter(({ key }) => key.endsWith('raised-tile'));
  expect(inWords(raised, speaking(ENGLISH))).toBe('G, GARDEN');
  expect(read(input)).toContain('10 of 10 right');
});

test("the pictures keep the fanfares' time", () => {
  expect(onBeat(2 * THEME_TEMPO)).toBe(60_000);
  expect(RULING_SOUND_MS).toBe(EFFECTS.right.body * 1000);
});

describe.each(OUTPUTS)("the producer's material on the %s", (output) => {
  test.each(['winner', 'classic-winner'])('%s names both of the pair', (name) => {
    const [first, second] = name === 'winner' ? ['Chloe', 'Dev'] : ['Amara', 'Ben'];
    expect(read(inputFor(name), output)).toMatch(new RegExp(`${first}[.,] with ${second}`));
    expect(read(inputFor(name, { pairsWin: true }), output)).toContain(`Winners. ${first} & ${second}`);
  });

  test.each([
    ['cashword-prize', 'A luxury hamper'],
    ['alphabetics-prize', 'A week in the sun'],
    ['jackpot-prize', 'A week in the sun'],
    ...(output === 'stage' ? ['idle', 'ladder', 'champion'] : []).map((name) => [
      `${name}-prizes`,
      'A luxury hamper',
    ]),
  ])('%s names its prize, and never the amount', (name, prize) => {
    expect(read(inputFor(name), output)).toContain(prize);
    for (const sinceCue of [0, ...timesOf(name), undefined])
      expect(read(inputFor(name, {}, { sinceCue }), output)).not.toMatch(/\b(4|6|20),000/);
  });

  test('a game is played for the prizes that it began with', () => {
    const added = read(inputFor('cashword-prize', { playingFor: {} }), output);
    expect(added).toContain('6,000');
    expect(added).not.toContain('hamper');
    const playingFor = { cashword: 'A hampr' };
    expect(read(inputFor('cashword-prize', { playingFor }), output)).toContain('A luxury hamper');
    const removed = read(inputFor('cashword-prize', { playingFor }, { production: undefined }), output);
    expect(removed).toContain('A hampr');
    expect(removed).not.toContain('6,000');
  });

  test('the titles carry the credits', () => {
    for (const words of ['Larkfield presents', 'Morgan Reyes', '12 December'])
      expect(read(inputFor('titles-credits'), output)).toContain(words);
  });

  test('a sponsor is named in their round, and not over a holding screen', () => {
    expect(read(inputFor('puzzle-sponsored'), output)).toContain('Presented by, Larkfield Coffee');
    expect(read(inputFor('puzzle-sponsored', { cover: 'holding' }), output)).not.toContain('Larkfield');
  });

  test.each(['points', 'Pts'])('%s never read as money', (unit) => {
    for (const name of ['ladder', 'cashword-won', 'cashword-lost', 'classic-winner', 'jackpot', 'champion'])
      expect(read(inputFor(name, { unit, caption: '' }), output)).not.toMatch(/money|bank|\bpot\b|sats/i);
  });
});

test("a sponsor's plate is clear of every scene's lettering", () => {
  const [presentedBy] = EVERYDAY.production.sponsors;
  const rounds = [...samples].filter(([, { view }]) => SCENES[view.scene.kind].podiums);
  for (const [name] of rounds) {
    for (const output of OUTPUTS) {
      const pieces = piecesOf(inputFor(name, { presentedBy, homeWord: 'OWL' }, { seconds: 9 }), output);
      const sponsor = pieces.find(({ key }) => key === 'sponsor');
      const marks = pieces.filter((piece) => piece !== sponsor).flatMap((piece) => piece.marks);
      const under = marks.filter(
        ({ kind, box }) => ['text', 'money'].includes(kind) && overlap(box, sponsor.box),
      );
      expect(under, name).toEqual([]);
    }
  }
});
