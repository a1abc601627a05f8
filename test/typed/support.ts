import { judge, material, studio } from '../support/studio.ts';

await judge.ready();

export const clue = (text) => ({ type: 'clue', text });
export const guess = (text) => ({ type: 'guess', text });

const TEN = 'APPLE BANANA CASTLE DRAGON EAGLE FOREST GUITAR HAMMER ISLAND JUNGLE'.split(' ');

/** Real words first, so that the judge has something to know. */
export function realWords({ word = 'HORSE', also = [], language = undefined } = {}) {
  const queues = material();
  const own = language && { language };
  const words = [word, 'SADDLE', 'BOOTS', 'RANCH', 'LASSO'];
  Object.assign(queues.puzzle[0], { answer: 'COWBOY', also: ['COWHAND'], words, ...own });
  Object.assign(queues.word[0], { answer: word, also, ...own });
  Object.assign(queues.card[0], { answer: 'POLICE' });
  Object.assign(queues.alphabetics[0], { words: TEN });
  return queues;
}

export function playing(format = 'super-password', { noHost = false, ...words } = {}) {
  const game = studio({ queues: realWords(words), noHost });
  game.start(format);
  return game;
}

/** The stage's trail, a line to a string. */
export const trailOf = (game) =>
  (game.view('stage').typed ?? []).map(({ text, ruling }) =>
    [text ?? '(withheld)', ruling ?? ''].join(' ').trim(),
  );
