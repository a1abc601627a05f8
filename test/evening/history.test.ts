import { expect, test } from 'vitest';
import { studio, times } from '../support/studio.ts';
import { logsOf, resultsOf } from './support.ts';

const bytes = ({ archive }) => [...archive.files.values()].join('').length;

test('a game keeps its id, its undone lines and its times when the next is started, undone and started', async () => {
  const game = studio();
  game.start();
  for (const command of ['wrong', 'undo', 'right', 'undo', 'redo', 'undo']) {
    game.wait(1000);
    game.send(command);
  }
  game.toAlphabetics();
  game.play('end-round');
  game.settle();
  const [{ games }, { 1: log }, text] = [await resultsOf(game), await logsOf(game), game.archive.read(1)];
  expect(log.filter(({ undone }) => undone)).toHaveLength(3);

  for (const command of ['start', 'undo', 'start']) {
    game.wait(60_000);
    game.send(command);
  }
  for (const each of [game, game.reopen()]) {
    expect((await resultsOf(each)).games).toMatchObject([games[0], { id: 3, outcome: 'playing' }]);
    expect((await logsOf(each))[1]).toEqual(log);
    expect([each.archive.read(1), each.archive.reports]).toEqual([text, []]);
  }
});

test('a new step ends redo, even of a later game, and does so after a restart too', () => {
  const game = studio();
  game.wholeGame();
  game.send('start', 'next', 'undo', 'undo', 'retire');
  for (const each of [game, game.reopen()]) expect(() => each.send('redo')).toThrow(/nothing to redo/);
  expect(game.reopen().send('undo', 'redo')).toMatchObject({ segment: 'over', champion: null });
  game.send('undo', 'redo');
  expect(() => game.send('redo')).toThrow(/nothing to redo/);
});

test.each([
  ['back through many games', 50, (count) => times(count, 'undo')],
  [
    "to and fro across a game's start",
    0,
    (count) => times(count / 3, ['undo', 'undo', 'undo', 'redo', 'redo', 'redo']).flat(),
  ],
  ['of one start after another', 0, (count) => times(count, ['undo', 'start']).flat()],
])('disk use grows in step with undos %s', (_, games, moves) => {
  const evening = studio();
  for (let played = 0; played < games; played++) evening.wholeGame({ words: 10 });
  evening.send('start', 'next', 'abandon', 'start');
  const [few, many] = [105, 1050].map((count) => {
    const game = evening.reopen();
    game.send(...moves(count));
    return bytes(game) - bytes(evening);
  });
  expect(many / few).toBeLessThan(11);
});
