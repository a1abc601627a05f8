import { describe, expect, test } from 'vitest';
import { whyUnplayable } from '../../media/library/tidy.ts';
import { PRACTICE_ITEMS, SPARE_WORDS } from '../../media/packs/stand-ins.ts';
import { STARTER_ITEMS } from '../../media/packs/starter.ts';
import { textsOf } from '../../show/engine/words.ts';
import { CUE_CARDS } from '../../show/games/password/material/print.ts';
import { fixture } from '../library/support.ts';
import { openShow, twice } from './support.ts';

test('practice words and spares are playable, and are in no form in the starter library or in each other', () => {
  const forms = (texts) =>
    texts.flatMap((text) => text.split(/[ -]/)).map((word) => word.replace(/(?<=...)S$/, ''));
  const starter = new Set(forms(STARTER_ITEMS.flatMap(textsOf)));
  expect(twice([...starter, ...forms([...PRACTICE_ITEMS.flatMap(textsOf), ...SPARE_WORDS])])).toEqual([]);
  expect(PRACTICE_ITEMS.map(whyUnplayable).filter(Boolean)).toEqual([]);
  expect(new Set(SPARE_WORDS.map(([letter]) => letter)).size).toBe(26);
});

describe('a rehearsal shows no word of any pack', { timeout: 60_000 }, () => {
  const practiceRows = PRACTICE_ITEMS.map(({ kind, answer, words }) => [kind, answer, ...words].join()).join(
    '\n',
  );

  test.each([
    ['the starter library alone', () => {}],
    ['a pack for one night', (show) => show.importFile(fixture('mixed.csv'), { play: 'only' })],
    [
      'a pack that has been played through',
      async (show) => {
        await show.importFile(fixture('mixed.csv'), { play: 'only' });
        for (const format of ['super-password', 'pass-ackwords']) show.playGame(format);
      },
    ],
    [
      'a pack of the practice words, not yet chosen',
      (show) => show.importFile(practiceRows, { play: 'later' }),
    ],
  ])('with %s', async (_, prepare) => {
    const show = await openShow();
    await prepare(show);
    const own = (await show.list(`offset=${STARTER_ITEMS.length - 1}`)).entries.map(({ item }) => item);
    const next = Object.values(show.parts.show.upcoming(100)).flat();
    const real = new Set([...STARTER_ITEMS, ...own, ...next].flatMap(textsOf));
    await show.send({ type: 'rehearse', on: true });
    const shown = ['super-password', 'pass-ackwords'].flatMap((format) => show.playGame(format));
    const printed = Object.values(show.parts.show.upcoming(100)).flat().flatMap(textsOf);
    expect(shown.length).toBeGreaterThan(20);
    expect([...shown, ...printed].filter((word) => real.has(word))).toEqual([]);
  });

  test('and nor does the demo', async () => {
    const show = await openShow();
    await show.send({ type: 'demo', on: true });
    const { word } = await show.settle();
    expect(PRACTICE_ITEMS.flatMap(textsOf)).toContain(word);
  });
});

describe('a spare in Alphabetics', () => {
  const set = (name) => [...'ABCDEFGHIJ'].map((letter) => letter + name);

  async function inAlphabetics(...sets) {
    const show = await openShow();
    const pack = await show.addPack(
      'Tonight',
      sets.map((each) => ({ kind: 'alphabetics', answer: '', ...each })),
    );
    await show.send({ type: 'choose-words', packs: [pack], order: 'written' });
    const [card] = CUE_CARDS.runs(await show.get('/api/print?count=1'))[1].cards;
    await show.send('start');
    await show.playUntil(({ segment, awaiting }) => segment === 'alphabetics' && awaiting === 'guess');
    return { show, printed: card.list.notes[0].split(', ') };
  }

  test("is on the giver's card, and in no set that is due", async () => {
    const later = set('LATER').with(0, SPARE_WORDS[0]);
    const { show, printed } = await inAlphabetics({ words: set('NOW') }, { words: later });
    expect(printed).toEqual(SPARE_WORDS.slice(1, 3));
    expect([(await show.send('spare')).word, (await show.send('spare')).word]).toEqual(printed);
    await expect(show.send('spare')).rejects.toThrow(
      'This set has no spare left under A. Swap the whole set',
    );
  });

  test("is the set's own, if it has one", async () => {
    const { show, printed } = await inAlphabetics({ words: set('NOW'), spares: ['Barco', 'Árbol'] });
    expect([printed[0], (await show.send('spare')).word]).toEqual(['ÁRBOL', 'ÁRBOL']);
  });
});
