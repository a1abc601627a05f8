import { expect, test } from 'vitest';
import { EVERYDAY } from '../../show/games/sample-text.ts';
import { SCENE_SETS, SCENES } from '../../show/games/scenes.ts';
import { compose } from '../../show/stage/compose.ts';
import { inWords, wordsOf } from '../../show/stage/piece.ts';
import { loadSamples } from '../../show/stage/samples/samples.ts';
import { ENGLISH } from '../../show/wire/catalogue.ts';
import { DEFAULT_LOOK } from '../../show/wire/look.ts';
import { speaking } from '../../show/wire/speaking.ts';
import { isNumber, isOneLine, LINES, pseudo, stringsIn } from './catalogues.ts';

const samples = await loadSamples(SCENE_SETS, EVERYDAY);

/** A sample with some of its scene or its view changed. */
function changed(name, scene, rest = {}) {
  const { view, race = null, production, sinceCue } = samples.get(name);
  return {
    view: { ...view, ...rest, scene: { ...view.scene, ...scene } },
    race,
    seconds: 12,
    production,
    sinceCue,
  };
}

const CARDS = { scoring: { in: 'cards', goal: 9 } };

/** Every sample, then the states that no sample shows. */
const INPUTS = [
  ...[...samples.keys()].map((name) => changed(name)),
  changed('puzzle', { clues: 9 }, { paused: true, homeWord: 'OWL' }),
  changed('word', {}, { homeWord: 'OWL' }),
  changed('toss-up', { clues: [] }),
  changed('toss-up', { lockedOut: [] }),
  changed('toss-up', { answer: 'OWL' }),
  changed('winner', {}, CARDS),
  changed('cashword-lost', { nextPot: null }),
  changed('champion', { retires: true }),
  changed('champion', { sitsOut: true, pots: {} }),
  { ...changed('puzzle'), linkLost: true },
  changed('card-over', { winner: null }),
  changed('card-pick', {}, { turn: null }),
  ...[true, false].map((armed) => {
    const input = changed('buzz-in');
    return { ...input, race: { ...input.race, winner: null, armed } };
  }),
];

const SCREENS = [
  ['stage', DEFAULT_LOOK],
  ['stream', DEFAULT_LOOK],
  ['stream', { ...DEFAULT_LOOK, stream: 'key' }],
  ['stage', { ...DEFAULT_LOOK, testCard: true }],
  ['stream', { ...DEFAULT_LOOK, testCard: true }],
  ['house', { ...DEFAULT_LOOK, testCard: true }],
];

const marksOf = (input) =>
  SCREENS.flatMap(([output, look]) => compose(SCENES, input, look, output)).flatMap(({ marks }) => marks);

test.each(INPUTS.map((input) => [input.view.scene.kind, input]))(
  '%s says only lines of the catalogue, numbers in the language, and its own data',
  (_, input) => {
    // A clue may be spelled out.
    const data = stringsIn(input).flatMap((text) => [
      text,
      ...text.split('\n'),
      ...text,
      [...text].join(' '),
    ]);
    const texts = marksOf(input).flatMap((mark) => wordsOf(mark, pseudo) || []);
    const strays = texts.filter(
      (text) => !isOneLine(text) && !isNumber(text.replace(/ sats$/, '')) && !data.includes(text),
    );
    expect(strays).toEqual([]);
  },
);

test('those pictures use every line that a scene can say', () => {
  const used = INPUTS.flatMap(marksOf).map(({ text }) => text?.id);
  const drawn = LINES.map(({ id }) => id).filter((id) => /^(stage|[\w-]+-scenes)\./.test(id));
  const notDrawn = [
    'stageTitle',
    'streamTitle',
    'houseTitle',
    'wrongAddress',
    'blackout',
    'nextWords',
    'nextPiece',
  ];
  expect(drawn.filter((id) => !used.includes(id))).toEqual(notDrawn.map((name) => `stage.${name}`));
});

const read = (input, language) => inWords(compose(SCENES, input, DEFAULT_LOOK, 'stage'), speaking(language));

test('counts take their plural, and money, lists and pauses follow the language', () => {
  expect(read(changed('champion', { wins: 1 }), ENGLISH)).toContain('1 win · back');
  expect(read(changed('champion'), ENGLISH)).toContain('3 wins · back for the next game. 27,400 sats');
  const german = { tag: 'de', lines: { 'stage.nextPiece': '{before} / {next}' } };
  expect(read(changed('champion'), german)).toContain('next game / 27.400 sats');
  expect(read(changed('toss-up', { lockedOut: ['p1', 'p3'] }), german)).toContain('Amara und Chloe');
});
