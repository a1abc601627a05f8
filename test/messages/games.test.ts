import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { questionOf } from '../../show/evening/questions.ts';
import { FORMATS, ruleSetOf } from '../../show/games/definitions.ts';
import { NO_PRODUCTION } from '../../show/wire/production.ts';
import { ILLEGAL_NAMES, SEATS } from '../../show/wire/terms.ts';
import { choose, make, shows } from '../engine/random-show.ts';
import { eveningOf } from '../plan/support.ts';
import { material, PLAYERS, studio, times } from '../support/studio.ts';
import { LINES, pseudo } from './catalogues.ts';

/** With no digits, so that any in a line are the line's own. */
const spell = (word) => word.replaceAll(/\d/g, (digit) => 'OIZEASGTBP'[digit]);
const queues = material({ spell });

/** The names of the illegal clues label the host's buttons, and nobody says them. */
const HOST_ONLY = Object.values(ILLEGAL_NAMES);

const [used, said, finished, usedInPoints] = [new Set(), new Set(), new Set(), new Set()];

function idsIn(value) {
  return value?.id ? [value.id, ...Object.values(value.values).flatMap(idsIn)] : [];
}

const sayIn = (unit) => (value) => {
  for (const id of idsIn(value)) {
    used.add(id);
    if (unit === 'points') usedInPoints.add(id);
  }
  return pseudo(value);
};

function listen(game, room) {
  const [{ desk, state }, { caption, scene }] = [game.view('host'), game.view('stage')];
  const prompts = SEATS.map((seat) => game.view(seat, room)).flatMap(({ headline, hint, secret }) => [
    headline,
    hint,
    secret?.label,
  ]);
  const labels = [
    desk.wordLabel,
    desk.answerLabel,
    desk.spareAll,
    ...desk.buttons.map(({ label }) => label).filter((label) => !HOST_ONLY.includes(label)),
  ];
  const explained = scene.kind === 'how-to-play' ? [scene.heading, ...scene.lines] : [];
  const question = questionOf(game.show.state);
  const asked = question ? [question.ask, question.nameOf(question.hint)].map(game.show.say) : [];
  for (const text of [
    caption,
    desk.heading,
    desk.say,
    desk.upNext,
    ...prompts,
    ...labels,
    ...explained,
    ...asked,
  ])
    if (text) said.add(text);
  if (game.show.state.record?.outcome === 'finished') finished.add(state.format);
}

/** A studio that is listened to after every command. */
function overheard(rules, production = NO_PRODUCTION) {
  const game = studio({ rules, queues, say: sayIn(rules.unit), production });
  const { send } = game;
  game.send = (...commands) => {
    for (const command of commands) {
      send(command);
      listen(game);
    }
    return game.state;
  };
  listen(game);
  return game;
}

beforeAll(() => {
  const inPoints = FORMATS.filter((format) => ruleSetOf(format).rules.unit);
  for (const [format, rules] of [
    ...FORMATS.map((each) => [each, {}]),
    ...inPoints.map((each) => [each, { unit: 'points' }]),
  ]) {
    const game = overheard(rules);
    game.start(format);
    while (game.state.segment !== 'over')
      game.send(
        { next: 'next', option: 'play', pick: { type: 'pick', clue: 1 } }[game.state.awaiting] ?? 'right',
      );
  }
  overheard({ championGames: 1, cashwordGrowth: 0 }).wholeGame();

  const prize = { name: 'HAMPER', picture: null };
  overheard(
    { champions: false },
    { ...NO_PRODUCTION, prizes: { cashword: prize, jackpot: prize } },
  ).wholeGame();

  for (const format of ['super-password', 'password-1961']) {
    const pair = overheard({});
    pair.send(
      eveningOf(
        'knockout',
        [
          [PLAYERS.p1, PLAYERS.p2],
          [PLAYERS.p3, PLAYERS.p4],
        ],
        { format, without: ['champions'] },
      ),
      'start',
    );
    while (pair.settle().awaiting !== 'start') pair.send('right');
  }

  const buzz = (seat) => ({ type: 'buzzed', seat });
  overheard({}).send(
    'start',
    'toss-up',
    'next',
    buzz('p1'),
    'wrong',
    buzz('p3'),
    'wrong',
    'next',
    buzz('p1'),
    'right',
  );
  overheard({ firstPassword: 'toss-up' }).send('start', ...times(13, 'next'));

  for (const unit of ['$', 'points']) {
    const unsolved = overheard({ stealRace: true, unit });
    unsolved.start();
    while (!unsolved.view('stage').scene.answer) {
      const { awaiting } = unsolved.state;
      unsolved.send(
        { next: 'next', guess: 'right', buzz: buzz(unsolved.show.buzzJob?.seats[0]) }[awaiting] ?? 'wrong',
      );
    }
  }
  for (const format of ['super-password-1984', 'password-1961']) {
    const game = overheard({ unit: 'points' });
    game.start(format);
    while (!game.settle().clock) game.send(game.state.awaiting === 'option' ? 'play' : 'right');
    game.wait(65_000);
    listen(game);
  }

  const unguessed = overheard({});
  unguessed.start('pass-ackwords');
  for (let clue = 1; clue <= 9; clue++)
    unguessed.send({ type: 'pick', clue }, 'spell', 'review', 'review', 'wrong');
  const classic = overheard({});
  classic.start('password-1961');
  classic.play('close', ...times(10, 'wrong'), { type: 'illegal', kind: 'giveaway' });
  while (classic.settle().segment === 'word') classic.send('right');
  for (let beat = 0; beat < 130; beat++) {
    classic.wait(500);
    listen(classic);
  }
  classic.send('next');

  const quiz = overheard({});
  quiz.send({ type: 'buzz-in-size', players: 5 }, { type: 'buzz-in', on: true });
  quiz.buzz('b5');
  quiz.send({ type: 'right', player: 'b5' }, { type: 'buzz-in-size', players: 3 });
  for (const cover of ['holding', 'closing']) listen(quiz, { cover });

  for (const { format, rules, rolls } of fc.sample(shows(), { seed: 1967, numRuns: 20 })) {
    const game = overheard(rules);
    for (const roll of rolls) {
      make(game, choose(game, format, roll));
      if (game.state.clock) listen(game);
    }
  }
});

test('every caption, script line, heading and seat prompt is one line of the catalogue', () => {
  expect([...finished].sort()).toEqual(FORMATS.toSorted());
  // A line may hold others as its values, so each is replaced from the inside out.
  const isLine = (text) =>
    /^⟦[^⟦⟧0-9]*⟧$/.test(text) ||
    (/.⟦[^⟦⟧0-9]*⟧./.test(text) && isLine(text.replace(/(?<=.)⟦[^⟦⟧0-9]*⟧(?=.)/, '')));
  expect([...said].filter((text) => !isLine(text))).toEqual([]);
});

test('no line of a game played for points speaks of money or paying', () => {
  const lines = LINES.filter(({ id }) => usedInPoints.has(id)).map(({ english }) => english);
  expect(lines.length).toBeGreaterThan(100);
  expect(lines.filter((line) => /\b(pays?|paid|money|cash|bank)\b/i.test(line))).toEqual([]);
});

test('players are listed with the "and" of the language', () => {
  const names = Object.values(PLAYERS).join('|');
  expect([...said].filter((text) => new RegExp(`(${names}) und (${names})`).test(text))).not.toEqual([]);
});

test("those games use every line of the games' and the evening's catalogues", () => {
  const parts = ['evening', 'opening', 'password', 'pass-ackwords', 'classic', 'buzz-in'];
  // The server names an empty seat.
  expect(LINES.map(({ id }) => id).filter((id) => parts.includes(id.split('.')[0]) && !used.has(id))).toEqual(
    ['evening.player'],
  );
});
