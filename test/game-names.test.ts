import { expect, test } from 'vitest';
import { read, sources, TOP_FOLDERS } from './support/sources.ts';

const MOST_FILES = 12;
// The lexicon's `packWords` is no game.
const NAMES =
  /password[- ]?plus|super[- ]?password|(?<!p)ackwords|puzzle|cashword|alphabetics|jackpot|ladder|buzz.?in\b/i;
const TOSS_UP = /toss.?up/i;

function namesAGame(file) {
  const text = read(file);
  return NAMES.test(text) || (TOSS_UP.test(text) && !file.startsWith('show/rounds/opening/'));
}

test("at most a dozen source files outside the games' folders name a game, a round or a pot", () => {
  const outside = TOP_FOLDERS.flatMap(sources).filter((file) => !/^show\/games\/[^/]+\//.test(file));
  const naming = outside.filter(namesAGame);
  expect(naming).toContain('show/games/definitions.ts');
  expect(naming.length, `These name one:\n${naming.join('\n')}\n`).toBeLessThanOrEqual(MOST_FILES);
});
