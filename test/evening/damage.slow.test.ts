import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { NewerJournal, parseLine, toLine } from '../../show/engine/journal/format.ts';
import { SEATS } from '../../show/wire/terms.ts';
import { make } from '../engine/random-show.ts';
import { copyOf, studio } from '../support/studio.ts';
import { logsOf, resultsOf } from './support.ts';

const NEWEST = 5;
const evening = studio();
let results = {};

// File 0 is what came before any game, 3 is a game that was undone, and the newest is still being played.
beforeAll(async () => {
  evening.send({ type: 'correct', pots: { jackpot: 50_000 } });
  evening.wholeGame({ words: 3 });
  evening.wholeGame({ team: 'b', words: 10 });
  evening.send('start', 'undo', 'undo', 'redo');
  evening.wholeGame({ format: 'password-plus-1981', words: 1 });
  evening.send({ type: 'correct', players: { p1: 'Anna' } });
  evening.start();
  evening.send('wrong', 'undo');
  evening.toAlphabetics('b');
  evening.wait(3000);
  evening.send('right');
  results = await resultsOf(evening);
});

const linesOf = (text) => text.split('\n').slice(0, -1);

/** Launches on an archive that knows where the last write ended, as the one on disk does. */
function launch(id, spoil, from = evening) {
  const archive = copyOf(from.archive);
  archive.lastWritten = { id: archive.lastId, lines: linesOf(archive.read(archive.lastId)).length };
  const text = spoil(archive.read(id));
  if (text === null) archive.files.delete(id);
  else archive.files.set(id, text);
  return studio({ archive });
}

/** Asks for everything twice, then launches again, and returns all that the host was told. */
async function toldOnOpening(game) {
  const found = [await resultsOf(game), await logsOf(game)];
  expect([await resultsOf(game), await logsOf(game)]).toEqual(found);
  const again = game.reopen();
  expect([await resultsOf(again), await logsOf(again)]).toEqual(found);
  return [...game.archive.reports, ...again.archive.reports];
}

const changeAt = (text, at) => `${text.slice(0, at)}${text[at] === 'x' ? 'y' : 'x'}${text.slice(at + 1)}`;
const without = (text, line) => `${linesOf(text).toSpliced(line, 1).join('\n')}\n`;

/** With a checksum that is right for the changed header. */
const withHeader = (changes) => (text) => {
  const { n, ...header } = parseLine(linesOf(text)[0]);
  return toLine({ ...header, ...changes }, n) + without(text, 0);
};

describe.each([1, 2, 4])('in the file of past game %i', (id) => {
  test.each([
    ['a changed letter in the header', (text) => text.replace('"ledger"', '"ledgar"')],
    ['a changed digit in a payout', (text) => text.replace(/("winnings","[ab]"\],)\d/, '$19')],
    ['a changed `previous`', (text) => text.replace(/"previous":\{"id":\d/, `"previous":{"id":${id}`)],
    ['a `previous` that names the file itself', withHeader({ previous: { id, lines: 900 } })],
    ['a `previous` that names a later file', withHeader({ previous: { id: 77, lines: 9 } })],
    ['a cut within a line', (text) => text.slice(0, -300)],
    ['a cut between lines', (text) => without(text, -1)],
    ['an empty file', () => ''],
    ['a missing file', () => null],
    ['a missing header', (text) => without(text, 0)],
    ['a missing start', (text) => without(text, 1)],
    ['a missing line', (text) => without(text, 9)],
    ['a line written twice', (text) => `${linesOf(text).toSpliced(9, 0, linesOf(text)[9]).join('\n')}\n`],
  ])('%s is reported once, and changes no result', async (_, spoil) => {
    const game = launch(id, spoil);
    expect(await toldOnOpening(game)).toEqual([['replace', id]]);
    expect(await resultsOf(game)).toEqual(results);
  });

  test('a newer version is reported once, is left as it is, and changes no result', async () => {
    const game = launch(id, withHeader({ version: 3 }));
    const text = game.archive.read(id);
    expect([await resultsOf(game), await resultsOf(game)]).toEqual([results, results]);
    expect(() => game.show.journal.logOf(id)).toThrow(/cannot be read/);
    while (make(game, 'undo'));
    expect(game.send({ type: 'correct', pots: { jackpot: 7 } })).toEqual(game.reopen().state);
    expect([game.archive.reports, game.archive.read(id)]).toEqual([[['unusable', id]], text]);
  });

  test('a file that cannot be read is reported once, and changes no result', async () => {
    const game = launch(id, (text) => text);
    const { archive } = game;
    archive.read = (wanted) => {
      if (wanted === id) throw new Error('Permission denied');
      return archive.files.get(wanted);
    };
    expect([await resultsOf(game), await resultsOf(game)]).toEqual([results, results]);
    expect(archive.reports).toEqual([['unusable', id]]);
  });
});

test('a `previous` that names the wrong earlier game is reported, and does not overwrite that game', async () => {
  const game = launch(4, withHeader({ previous: { id: 1, lines: 900 } }));
  expect(await toldOnOpening(game)).toEqual([['replace', 1]]);
  expect(await resultsOf(game)).toEqual(results);
});

describe('in the newest file', () => {
  test('half a line that was never answered is only trimmed', async () => {
    const game = launch(NEWEST, (text) => `${text}{"t":"step","revi`);
    expect(await toldOnOpening(game)).toEqual([['trim', NEWEST]]);
    expect([await resultsOf(game), game.archive.files]).toEqual([results, evening.archive.files]);
  });

  test('the loss of a line that was answered is reported, and play goes on from before it', async () => {
    const game = launch(NEWEST, (text) => without(text, -1));
    expect(await toldOnOpening(game)).toEqual([['replace', NEWEST]]);
    expect(game.state.word).toMatch(/^ASET/);
    expect(game.send('right').word).toBe(evening.state.word);
  });

  test('the loss of the whole file is reported, and the game before stands', async () => {
    const game = launch(NEWEST, () => null);
    expect(await toldOnOpening(game)).toEqual([['replace', NEWEST]]);
    expect((await resultsOf(game)).games).toEqual(results.games.slice(0, -1));
  });

  test('a newer version stops the launch, so that nothing is written to it', () => {
    expect(() => launch(NEWEST, withHeader({ version: 3 }))).toThrow(NewerJournal);
  });

  test('whichever line of a finished game is lost, the games before it are as they were', async () => {
    const finished = evening.reopen();
    finished.send(
      'end-round',
      'next',
      { type: 'correct', players: { p3: 'Chloe' } },
      { type: 'correct', pots: { cashword: 1 } },
    );
    const earlier = ({ games }) => games.slice(0, 3).map(({ right: _, winner: __, ...game }) => game);
    for (const line of linesOf(finished.archive.read(NEWEST)).keys()) {
      const game = launch(NEWEST, (text) => without(text, line), finished);
      expect(await toldOnOpening(game)).toEqual([['replace', NEWEST]]);
      expect(earlier(await resultsOf(game))).toEqual(earlier(results));
      expect(game.show.state.record).toEqual((await game.show.journal.history()).at(-1));
    }
  });
});

const SPOILERS = {
  change: (at) => (text) => changeAt(text, at % text.length),
  cut: (at) => (text) => text.slice(0, at % text.length),
  drop: (at) => (text) => without(text, at % linesOf(text).length),
  remove: () => () => null,
};

test('any damage to any game is reported once, loses no other game, and leaves a show that plays on', async () => {
  const damage = [
    fc.constantFrom(0, 1, 2, 4, NEWEST),
    fc.constantFrom(...Object.keys(SPOILERS)),
    fc.noBias(fc.nat()),
  ];
  await fc.assert(
    fc.asyncProperty(...damage, async (id, how, at) => {
      const game = launch(id, SPOILERS[how](at));
      expect(await toldOnOpening(game)).toEqual([['replace', id]]);
      const found = await resultsOf(game);
      if (id === NEWEST) expect(found.games.slice(0, 3)).toEqual(results.games.slice(0, 3));
      else expect(found).toEqual(results);

      for (const screen of ['host', 'stage', ...SEATS])
        expect(game.view(screen).state?.revision ?? game.view(screen).revision).toBe(game.show.revision);
      make(game, 'abandon');
      expect(game.start().awaiting).toBe('guess');
      while (make(game, 'undo'));
      while (make(game, 'redo'));
      const again = game.reopen();
      expect([again.state, await resultsOf(again), again.archive.reports]).toEqual([
        game.state,
        await resultsOf(game),
        [],
      ]);
    }),
    { seed: 1979, numRuns: 60 },
  );
});
