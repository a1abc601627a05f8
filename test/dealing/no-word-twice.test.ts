import { describe, expect, test } from 'vitest';
import { drawFrom } from '../../media/library/draw.ts';
import { STARTER_ITEMS } from '../../media/packs/starter.ts';
import { Dealer } from '../../show/evening/dealer.ts';
import { upcoming } from '../../show/evening/dealing.ts';
import { NIGHT_ENDS_AFTER_MS } from '../../show/evening/tonight.ts';
import { material, studio } from '../support/studio.ts';
import { puzzle, twice, wordsIn } from './support.ts';

async function shuffledStarter(seed) {
  const selection = {
    packs: ['starter'],
    themes: [],
    difficulties: [],
    order: 'shuffled',
    running: [],
    seed,
  };
  const draw = await drawFrom([{ id: 'starter', items: STARTER_ITEMS }], selection, STARTER_ITEMS);
  const game = studio();
  game.show.world.dealer = new Dealer(() => draw);
  return game;
}

const paperOf = ({ show }, count) => upcoming(show.state, show.world, count);

/** Plays a game in which `skipped` items are swapped unplayed, and returns all that it drew. */
function play(game, format, skipped = 0) {
  const drawn = new Set();
  game.send({ type: 'start', format }, ...(format === 'super-password' ? ['toss-up'] : []));
  for (let left = skipped; game.state.segment !== 'over'; ) {
    const { awaiting, segment } = game.state;
    drawn.add(game.show.state.table.drawn);
    if (segment !== 'toss-up' && awaiting === 'guess' && left-- > 0) game.send({ type: 'spare', of: 'all' });
    else game.send({ next: 'next', buzz: 'next', pick: { type: 'pick', clue: 1 } }[awaiting] ?? 'right');
  }
  return [...drawn].filter(Boolean);
}

function expectAsPrinted(drawn, paper) {
  for (const [kind, printed] of Object.entries(paper)) {
    const dealt = drawn.filter((item) => item.kind === kind);
    expect(dealt).toEqual(printed.slice(0, dealt.length));
  }
}

const [PASSWORD, CARDS] = ['super-password', 'pass-ackwords'];

describe('with the starter library, shuffled', { timeout: 60_000 }, () => {
  test.each([
    ['a', [PASSWORD, CARDS, PASSWORD, CARDS, PASSWORD, PASSWORD]],
    ['b', [PASSWORD, PASSWORD, PASSWORD, PASSWORD, PASSWORD, PASSWORD]],
    ['c', [CARDS, CARDS, CARDS, CARDS]],
  ])('a night repeats no word, and is dealt as it was printed (seed %s)', async (seed, formats) => {
    const game = await shuffledStarter(seed);
    const paper = paperOf(game, 40);
    const drawn = formats.flatMap((format, index) => play(game, format, index % 3));
    expect(drawn.length).toBeGreaterThan(20);
    expect(twice(drawn.flatMap(wordsIn))).toEqual([]);
    expectAsPrinted(drawn, paper);
  });

  test("paper printed after one night's games is right on the next", async () => {
    const game = await shuffledStarter('d');
    play(game, PASSWORD, 4);
    for (let night = 0; night < 4; night++) {
      const paper = paperOf(game, 12);
      game.sleep(NIGHT_ENDS_AFTER_MS + 1);
      const drawn = [PASSWORD, CARDS, PASSWORD].flatMap((format) => play(game, format, 1));
      expect(twice(drawn.flatMap(wordsIn))).toEqual([]);
      expectAsPrinted(drawn, paper);
    }
  });
});

describe("in the host's own order", () => {
  const withPuzzles = (...first) => {
    const queues = material();
    return { ...queues, puzzle: [...first, ...queues.puzzle] };
  };
  const answers = (items) => items.filter(({ kind }) => kind === 'puzzle').map(({ answer }) => answer);

  test('an item that repeats a word waits for another night, even after a restart', () => {
    const queues = withPuzzles(puzzle('THE MOON', 'WAR'), puzzle('TANK', 'WAR'), puzzle('TIDE', 'MOON'));
    const first = studio({ queues });
    expect(answers(play(first, PASSWORD))).toEqual(['THE MOON', 'ANSWER1', 'ANSWER2']);
    const game = first.reopen();
    expect(answers(play(game, PASSWORD))).toEqual(['ANSWER3', 'ANSWER4', 'ANSWER5']);
    game.sleep(NIGHT_ENDS_AFTER_MS + 1);
    expect(answers(play(game, PASSWORD))).toEqual(['TANK', 'TIDE', 'ANSWER6']);
  });

  test('it is played when no other remains', () => {
    const queues = { ...material(), puzzle: [puzzle('ONE', 'WAR'), puzzle('TWO', 'WAR'), puzzle('THREE')] };
    expect(answers(play(studio({ queues }), PASSWORD))).toEqual(['ONE', 'THREE', 'TWO']);
  });

  test('the only set keeps its word, and the puzzle gives way', () => {
    const queues = withPuzzles(puzzle('EARLY', 'BSET1'));
    queues.alphabetics.length = 1;
    expect(answers(play(studio({ queues }), PASSWORD))[0]).toBe('ANSWER1');
  });

  test("a word shared with the other game's material counts only if that is played", () => {
    const queues = withPuzzles(puzzle('SHARED', 'K1C1'));
    expect(play(studio({ queues }), PASSWORD).slice(0, 2)).toMatchObject([
      { answer: 'CARD2' },
      { answer: 'SHARED' },
    ]);
    const game = studio({ queues });
    expect(play(game, CARDS)[0].answer).toBe('CARD1');
    expect(answers(play(game, PASSWORD))[0]).toBe('ANSWER1');
  });

  test("a spare that is another item's word is the last to be used", () => {
    const game = studio({ queues: withPuzzles({ ...puzzle('FIRST'), spares: ['P2W3', 'FREE'] }) });
    game.start();
    expect(game.send('spare').word).toBe('FREE');
  });
});
