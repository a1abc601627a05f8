import { expect, test } from 'vitest';
import { initialTransition, transition } from 'xstate';
import { getStateNodes } from 'xstate/graph';
import { quizChart } from '../../show/games/buzz-in/quiz-chart.ts';
import { gameChart as classicChart } from '../../show/games/classic/charts/game-chart.ts';
import { lightningChart } from '../../show/games/classic/charts/lightning-chart.ts';
import { wordChart } from '../../show/games/classic/charts/word-chart.ts';
import { CLASSIC } from '../../show/games/classic/rules.ts';
import { cardChart } from '../../show/games/pass-ackwords/charts/card-chart.ts';
import { gameChart as cardGameChart } from '../../show/games/pass-ackwords/charts/game-chart.ts';
import { PASS_ACKWORDS } from '../../show/games/pass-ackwords/rules.ts';
import { alphabeticsChart } from '../../show/games/password/charts/alphabetics-chart.ts';
import { cashwordChart } from '../../show/games/password/charts/cashword-chart.ts';
import { gameChart } from '../../show/games/password/charts/game-chart.ts';
import { ladderChart } from '../../show/games/password/charts/ladder-chart.ts';
import { puzzleChart } from '../../show/games/password/charts/puzzle-chart.ts';
import { PASSWORD_PLUS_1979, SUPER_PASSWORD } from '../../show/games/password/rule-sets.ts';
import { openingChart } from '../../show/rounds/opening/opening-chart.ts';
import { pairs } from '../../show/wire/seating.ts';
import { material } from '../support/studio.ts';

const { puzzle, card, alphabetics, word } = material();
const RULES = [SUPER_PASSWORD.rules, PASSWORD_PLUS_1979.rules, { ...SUPER_PASSWORD.rules, stealRace: true }];
const events = (names, ...others) => [...names.split(' ').map((type) => ({ type })), ...others];
const done = (round, output) => ({ type: `${round}.done`, output });
const buzz = (seat) => ({ type: 'buzzed', seat });

/** Each chart's inputs and events, and the part of its context that can change where it goes. */
const WALKS = [
  [quizChart, [undefined], events('open close'), () => null],
  [
    openingChart,
    [{ opener: 'a', tossUpDue: false, showSeating: true, howToPlay: true }],
    events('next toss-up right wrong', buzz('p1'), buzz('p3'), { type: 'dealt', item: card[0] }),
    ({ card, cluesRead, lockedOut }) => [Boolean(card), cluesRead, lockedOut.length],
  ],
  [
    puzzleChart,
    RULES.map((rules) => ({ rules, puzzle: puzzle[0], pairs: pairs(false, false), opener: 'a' })),
    events('next right wrong pass play', buzz('p1'), buzz('p3')),
    ({ board, cluesLeft }) => [board.length, cluesLeft],
  ],
  [cashwordChart, [{ word: 'WORD', clues: 3 }], events('next right wrong'), ({ cluesLeft }) => cluesLeft],
  [
    alphabeticsChart,
    RULES.map(({ alphabeticsClues: clues, seconds, clock, alphabeticsPenalty }) => ({
      words: alphabetics[0].words,
      clues,
      seconds,
      clock,
      illegalLosesWord: alphabeticsPenalty === 'forfeit',
    })),
    events('next right timeUp in-time end-round'),
    ({ marks }) => marks.filter((mark) => mark === 'right').length,
  ],
  [
    ladderChart,
    [{ ladder: [200, 400], goal: 600 }],
    events('climb', { type: 'roundOver', winner: 'a' }, { type: 'rescore', score: { a: 0, b: 0 } }),
    ({ score }) => score,
  ],
  [
    gameChart,
    [{ rules: SUPER_PASSWORD.rules }],
    events(
      'next abandon',
      done('opening', { opener: 'a' }),
      done('cashword', { won: true }),
      done('alphabetics', { allRight: true, right: 10, illegals: 0 }),
      ...['a', null].flatMap((team) => [
        done('puzzle', { solvedBy: team }),
        { type: 'ladderMoved', round: 2, winner: team },
      ]),
    ),
    ({ rules: _, ...rest }) => rest,
  ],
  [
    cardChart,
    [{ card: card[0], pairs: pairs(true, false), opener: 'a' }],
    events('right wrong', ...card[0].words.map((_, place) => ({ type: 'pick', clue: place + 1 }))),
    ({ picked }) => picked.length,
  ],
  [
    cardGameChart,
    [{ rules: PASS_ACKWORDS.rules }],
    events('next abandon', done('opening', { opener: 'a' }), done('card', { winner: 'a' })),
    ({ score }) => score,
  ],
  [
    wordChart,
    [{ rules: CLASSIC.rules, word: word[0], opener: 'a' }],
    events('right wrong', { type: 'illegal', kind: 'giveaway' }),
    ({ turnsUsed }) => turnsUsed,
  ],
  [
    lightningChart,
    ['round', 'word'].map((clock) => ({
      words: ['ONE', ''],
      dealt: word[0],
      clues: null,
      seconds: 60,
      clock,
      illegalLosesWord: true,
      passIsFinal: true,
    })),
    events('next right timeUp in-time end-round', { type: 'dealt', item: word[1] }),
    ({ marks }) => marks,
  ],
  [
    classicChart,
    [{ rules: CLASSIC.rules }],
    events(
      'next abandon',
      done('opening', { opener: 'a' }),
      done('word', { winner: 'a', points: 10 }),
      done('lightning', { right: 5 }),
    ),
    ({ score }) => score,
  ],
];

/** States that are only passed through. Reaching what lies beyond them shows that they are entered and left. */
const PASSED_THROUGH = ['welcomed', 'newPassword', 'guessed', 'counting', 'betweenRounds', 'entering'];

test.each(WALKS.map((walk) => [walk[0].id, ...walk]))(
  'every state of %s can be reached, and left unless it is final',
  (_, chart, inputs, moves, essence) => {
    const nodes = getStateNodes(chart).filter(({ key }) => !PASSED_THROUGH.includes(key));
    const active = (snapshot) =>
      nodes.filter(({ path }) => snapshot.matches(path.join('.'))).map(({ id }) => id);
    const [reached, left] = [new Set(), new Set()];

    for (const input of inputs) {
      const [visited, queue] = [new Set(), [initialTransition(chart, input)[0]]];
      for (const snapshot of queue) {
        const key = JSON.stringify([snapshot.value, essence(snapshot.context)]);
        if (visited.has(key)) continue;
        visited.add(key);
        for (const id of active(snapshot)) reached.add(id);
        if (snapshot.status === 'done') continue;
        const nexts = moves
          .filter((move) => snapshot.can(move))
          .map((move) => transition(chart, snapshot, { ...move, at: 0 })[0]);
        expect(nexts, `stuck in ${key}`).not.toEqual([]);
        for (const next of nexts)
          for (const id of active(snapshot)) if (!active(next).includes(id)) left.add(id);
        queue.push(...nexts);
      }
    }
    expect([...reached].sort()).toEqual(nodes.map(({ id }) => id).sort());
    expect([...left].sort()).toEqual(
      nodes
        .filter(({ type }) => type !== 'final')
        .map(({ id }) => id)
        .sort(),
    );
  },
);
