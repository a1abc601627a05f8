import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MemoryArchive } from '../../show/engine/journal/archive.ts';
import { studio } from '../support/studio.ts';
import { choose, essence, make, shows } from './random-show.ts';

const check = (property, numRuns) => fc.assert(property, { seed: 1984, numRuns });

test('replaying the journal gives what live play gave, and undoes the same way', () => {
  const segments = new Set();
  check(
    fc.property(shows(), ({ format, rules, rolls }) => {
      const live = studio({ rules });
      for (const roll of rolls) {
        make(live, choose(live, format, roll));
        segments.add(live.state.segment);
      }
      const replayed = live.reopen();
      expect(replayed.state.revision).toBe(live.state.revision);
      expect(replayed.view('host').spoiled).toBe(live.view('host').spoiled);
      for (const move of ['redo', 'undo', 'undo', 'undo']) {
        expect(essence(replayed)).toEqual(essence(live));
        expect(make(replayed, move)).toBe(make(live, move));
      }
    }),
    40,
  );
  expect([...segments]).toEqual(
    expect.arrayContaining([
      'toss-up',
      'puzzle',
      'cashword',
      'alphabetics',
      'card',
      'word',
      'lightning',
      'over',
    ]),
  );
});

test('a command and its undo change nothing, and redo brings it back', () => {
  check(
    fc.property(shows(), ({ format, rules, rolls }) => {
      const game = studio({ rules });
      for (const roll of rolls) {
        const move = choose(game, format, roll);
        const [before, { revision, clock }] = [essence(game), game.state];
        const accepted = make(game, move);
        if (!accepted) expect([essence(game), game.state.revision]).toEqual([before, revision]);
        if (game.state.revision === revision || move.wait || move.type === 'undo' || move.type === 'redo')
          continue;
        const after = essence(game);
        expect(game.send('undo').clock?.remainingMs).toBe(clock?.remainingMs);
        expect([essence(game), game.cues]).toEqual([before, []]);
        game.send('redo', 'resume');
        expect(essence(game)).toEqual(after);
      }
    }),
    20,
  );
});

/** Every state that the show was in, by the file and length that the journal had then. */
function recorded({ format, rules, rolls }) {
  const game = studio({ rules });
  const history = [{ id: -1, length: 0, state: essence(game) }];
  for (const roll of rolls) {
    const move = choose(game, format, roll);
    for (const each of move.wait ? Array(Math.ceil(move.wait / 500)).fill({ wait: 500 }) : [move]) {
      make(game, each);
      const id = game.archive.lastId;
      history.push({ id, length: game.archive.read(id)?.length ?? 0, state: essence(game) });
    }
  }
  return { files: game.archive.files, history };
}

test('a journal cut at any byte opens at a state that the show was really in, and plays on', () => {
  check(
    fc.property(shows(90), fc.array(fc.noBias(fc.nat()), { minLength: 8, maxLength: 8 }), (show, cuts) => {
      const { files, history } = recorded(show);
      const [id, text] = [...files].at(-1);
      for (const cut of cuts.map((each) => each % (text.length + 1))) {
        const game = studio({
          rules: show.rules,
          archive: new MemoryArchive(new Map([...files, [id, text.slice(0, cut)]])),
        });
        const answered = history.findLast((past) => past.id === id && past.length <= cut);
        // Before that, the cut is in a file's opening lines, which are written whole or not at all.
        if (answered) expect(essence(game)).toEqual(answered.state);
        else expect(history.map(({ state }) => state)).toContainEqual(essence(game));

        game.send(game.state.awaiting === 'start' ? 'start' : 'abandon');
        expect(essence(game.reopen())).toEqual(essence(game));
      }
    }),
    20,
  );
});

test('a short journal survives a cut at every single byte', () => {
  const one = (kind, answer, words) => [{ kind, answer, words }];
  const queues = {
    puzzle: [],
    cashword: [],
    alphabetics: [],
    word: [],
    card: one('card', 'É', [...'123456789']),
  };
  const game = studio({ queues });
  game.start('pass-ackwords');
  game.send({ type: 'pick', clue: 1 }, 'undo', 'redo');
  const text = game.archive.read(1);
  for (let cut = 0; cut <= text.length; cut++) {
    const kept = text.slice(0, cut);
    const moves = kept.match(/^\{"t":"(step|undo|redo)".*\n/gm)?.length ?? 0;
    expect(studio({ queues, archive: new MemoryArchive(new Map([[1, kept]])) }).show.journal.revision).toBe(
      moves,
    );
  }
});
