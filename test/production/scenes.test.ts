import { expect, test } from 'vitest';
import { EVERYDAY } from '../../show/games/sample-text.ts';
import { inWords } from '../../show/stage/piece.ts';
import { viewOf } from '../../show/stage/samples/sample.ts';
import { slide } from '../../show/stage/slides/scene.ts';
import { ENGLISH } from '../../show/wire/catalogue.ts';
import { NO_PRODUCTION } from '../../show/wire/production.ts';
import { speaking } from '../../show/wire/speaking.ts';

const say = speaking(ENGLISH);
const LONG = 'Mind the step on your way to the bar. '.repeat(5).trim();
const production = {
  ...NO_PRODUCTION,
  sponsors: [{ id: 'acme', name: 'Acme', logo: null, presents: [] }],
  slides: [
    { id: 'rules', kind: 'text', heading: 'Rules', text: 'No phones' },
    { id: 'long', kind: 'text', heading: '', text: LONG },
    { id: 'lost', kind: 'picture', picture: null, caption: 'A map' },
    { id: 'plain', kind: 'walk-in', slides: [], seconds: 8 },
    { id: 'loop', kind: 'walk-in', slides: ['gone', 'lost', 'loop', 'rules'], seconds: 4 },
    { id: 'break', kind: 'interval', heading: '', text: '', minutes: 15 },
  ],
};

function at(id, ms) {
  const scene = { kind: 'slide', id, since: 0, shownMs: ms / 2 };
  const input = { view: viewOf(EVERYDAY, scene), race: null, seconds: null, production, viewAge: ms / 2 };
  const pieces = slide.draw(scene, input);
  return {
    kinds: pieces.flatMap(({ marks }) => marks.map(({ kind }) => kind)),
    words: inWords(pieces, say),
    figures: pieces.flatMap(({ key, marks }) => (key.endsWith('/clock') ? marks[1].text : [])).join(''),
    strap: slide.strap(scene, input)?.cells.map(({ text }) => say(text)),
    changesIn: slide.changesIn(scene, input),
  };
}

test('a walk-in loop with nothing chosen shows the title and the sponsors in turn', () => {
  expect([7999, 8000, 16_000].map((ms) => at('plain', ms).words)).toEqual([
    'The show starts soon',
    'With thanks to our sponsor. Acme',
    'The show starts soon',
  ]);
  expect(at('plain', 7000).changesIn).toBe(1000);
});

test('a loop passes over what it cannot show', () => {
  expect([4000, 8000].map((ms) => at('loop', ms).words)).toEqual([
    'Rules. No phones',
    'The show starts soon',
  ]);
});

test('an interval counts down, and then calls the room back and rests', () => {
  expect(at('break', 0)).toMatchObject({ figures: '1500', strap: ['Back in', '15:00'] });
  expect(at('break', 899_250)).toMatchObject({ figures: '0001', strap: ['Back in', '0:01'], changesIn: 750 });
  expect(at('break', 900_000)).toMatchObject({
    words: 'Interval. Please take your seats. Acme',
    figures: '',
    changesIn: null,
  });
});

test.each(['gone', 'lost'])('the slide "%s" shows the logo', (id) => {
  expect(at(id, 0)).toMatchObject({ kinds: ['logo'], strap: undefined });
});

test('a lower third gets all of a long line, a part at a time', () => {
  expect([0, 5000].flatMap((ms) => at('long', ms).strap).join(' ')).toBe(LONG);
});
