import { expect, test } from 'vitest';
import { planOf } from '../../show/evening/plan/build.ts';
import { clockWords } from '../../show/wire/evening-clock.ts';
import { entry, eveningOf, pairs, planned, titles, win } from './support.ts';

const press = (game) => game.send(game.view('host').offers.next.command);
const MINUTE = 60_000;

function withSlides(fields, options) {
  const game = planned('knockout', pairs(4), fields, options);
  game.send(
    { type: 'add-entry', slide: 'hello' },
    { type: 'add-entry', slide: 'Walk-in' },
    { type: 'add-entry', slide: 'break', before: entry(game, 'The final') },
  );
  return game;
}

test('Next goes through everything in turn, and then stops', () => {
  const game = withSlides({ season: 'Winter' });
  const seen = [];
  while (game.view('host').offers.next) {
    if (press(game).awaiting !== 'start') {
      game.winRound('a');
      game.settle();
    }
    const { scene, cover } = game.view('stage');
    seen.push(cover ?? scene.id ?? scene.kind);
  }
  const aGame = ['up-next', 'winner'];
  expect(seen).toEqual([
    'loop',
    'hello',
    ...aGame,
    'bracket',
    ...aGame,
    'bracket',
    'break',
    ...aGame,
    'finale',
    'season',
    'closing',
  ]);
  expect(() => game.send('next')).toThrow('The evening is over');
});

test('start passes over slides, and one of them can be shown again', () => {
  const game = withSlides();
  win(game);
  expect(game.feed.entries.slice(0, 4).map(({ state }) => state)).toEqual(['done', 'done', 'done', 'next']);
  game.send({ type: 'skip-entry', entry: entry(game, 'Hello'), on: false }, 'next', 'next');
  expect([game.scene.id, game.view('host').desk.say]).toEqual(['hello', 'Fire exits are behind you.']);
});

test('a game that is abandoned is played again, and one with other players leaves the evening alone', () => {
  const game = planned('knockout', pairs(4));
  const before = game.evening;
  game.send('start', 'abandon');
  expect([game.evening, game.scene.kind]).toEqual([before, 'up-next']);
  game.start('super-password', { players: { p1: 'Guest' } });
  game.toAlphabetics();
  game.send('abandon');
  expect(game.evening).toEqual(before);
  expect(win(game).p1).toBe('A1');
});

test('a correction that takes a win back takes it out of the bracket', () => {
  const game = planned('knockout', pairs(2));
  win(game, 'A1');
  game.send('next', { type: 'correct', score: { a: 0 } });
  expect([game.evening.winner, game.state.segment]).toEqual([null, 'puzzle']);
  game.winRound('b');
  game.settle();
  game.send('next');
  expect(game.scene).toMatchObject({ kind: 'finale', winners: { people: ['A2', 'B2'] } });
});

test('the clock starts after the walk-in, and forecasts from the pace so far', () => {
  const game = withSlides({ minutes: 30 });
  const words = () => clockWords(game.view('host').eveningClock, game.show.world.wall());
  expect(words()).toEqual({
    elapsed: '0 of 30 min',
    ends: 'Takes about 29 min, 1 min to spare',
    over: false,
  });
  press(game);
  game.sleep(20 * MINUTE);
  expect(words().elapsed).toBe('0 of 30 min');
  game.send('start');
  game.sleep(12 * MINUTE);
  game.winRound('a');
  game.settle();
  // That makes the pace four thirds, so two more games take 16, with 10.5 for the interval and the finale.
  expect(game.view('host').eveningClock.laterMs).toBe(26.5 * MINUTE);
  expect(words()).toMatchObject({ elapsed: '12 of 30 min', over: true });
});

test('a plan is used again, with as many teams or with more', () => {
  const game = withSlides({ final: { length: 'full' } });
  game.send({ type: 'change-entry', entry: entry(game, 'Semi-final 2'), format: 'pass-ackwords' });
  const [before, plan] = [
    game.feed.entries.map(({ id: _, ...rest }) => rest),
    planOf(game.show.state.ledger.evening),
  ];
  win(game);
  game.send({ type: 'evening', ...plan });
  expect(game.feed.entries.map(({ id: _, ...rest }) => rest)).toEqual(before);
  game.send({ ...eveningOf('knockout', pairs(7)), outline: plan.outline });
  expect(titles(game).slice(0, 3)).toEqual(['Walk-in', 'Hello', 'Quarter-final 1']);
  expect(titles(game).slice(-5)).toEqual([
    'Interval',
    'Semi-final 2',
    'The final',
    'The finale',
    'Good night',
  ]);
});

test('a waiting phone says how far off its game is', () => {
  const game = planned('knockout', pairs(8));
  const told = (name) => game.view('waiting').people.find((each) => each.name === name);
  expect(game.view('p3')).toMatchObject({ name: 'A2', headline: 'You are on!' });
  game.start('super-password', {});
  expect(told('B3')).toMatchObject({
    up: true,
    headline: 'You are up next',
    hint: 'Quarter-final 2, against A4 and B4.',
  });
  expect(told('A7')).toMatchObject({ up: false, headline: '3 games before yours' });
  game.winRound('a');
  game.settle();
  expect([told('A1').headline, told('A2').headline]).toEqual([
    '3 games before yours',
    'Thank you for playing',
  ]);
});

test('ending the evening does not bring its last winner back on stage', () => {
  const game = planned('knockout', pairs(2));
  win(game);
  game.send('next', 'end-evening');
  expect([game.scene.kind, game.view('host').desk.say]).toEqual(['idle', '']);
  game.wholeGame();
  expect(game.scene.kind).toBe('champion');
});

test('the script names both of a pair, and tells the room of a walkover and a lent partner', () => {
  const game = planned('knockout', [...pairs(3), ['Odd']]);
  game.send({ type: 'no-show', players: ['A2', 'B2'] });
  expect(game.view('host').desk.say).toMatch(
    /^Through without playing: A1 and B1\. Semi-final 2\. .* A1 is lending a hand\.$/,
  );
  game.start('super-password', {});
  game.winRound('a');
  expect(game.view('host').desk.say).toBe('ANSWER1 is right! A3 and B3 win 200 satoshis.');
});

test('a round robin numbers its games once each, and ends with its table on any outline', () => {
  const { outline } = planOf(planned('knockout', pairs(4)).show.state.ledger.evening);
  const game = planned('round-robin', pairs(4), { outline });
  game.send({ type: 'no-show', players: ['A3', 'B3'] });
  expect(titles(game)).toEqual(['Game 1', 'Game 2', 'Game 3', 'The finale', 'The standings', 'Good night']);
});

test('the last champion of the night is not asked who is next', () => {
  const game = planned('challengers', [['Ana'], ['Bo']], {
    panelists: ['Pat', 'Quin'],
    without: ['cashword', 'bonus'],
  });
  win(game);
  expect([game.scene.sitsOut, game.view('host').desk.say]).toEqual([true, 'A big hand for Ana and Pat!']);
});

test('a champion whom the host retires does not stay on, in the order or in the script', () => {
  const queue = ['Ana', 'Bo', 'Cy', 'Di'].map((name) => [name]);
  const game = planned('challengers', queue, { panelists: ['Pat', 'Quin'], without: ['cashword', 'bonus'] });
  win(game, 'Bo');
  game.send('next');
  expect([game.view('host').desk.say, game.scene.rows[0].team.people]).toEqual([
    'Here is how things stand. Staying on: Bo.',
    ['Bo'],
  ]);
  game.send('retire');
  expect([game.view('host').desk.say, game.draw[1]]).toEqual(['Here is how things stand.', 'Cy v Di']);
});

test('a substitute does not take over games that have been played', () => {
  const game = planned('winner-stays-on', pairs(3));
  win(game, 'A1');
  game.send({ type: 'substitute', player: 'B1', name: 'Zed' });
  expect(game.evening.games.map(({ teams }) => teams[0])).toEqual([
    ['A1', 'B1'],
    ['A1', 'Zed'],
  ]);
});

test('the finale says which tie-break decided it', () => {
  const game = planned('round-robin', pairs(3));
  const winners = { 'A1 v A2': ['A1', 3000], 'A1 v A3': ['A3', 1000], 'A2 v A3': ['A2', 2000] };
  for (const sides of game.draw) win(game, ...winners[sides]);
  game.send('next');
  expect(game.view('host').desk.say).toMatch(
    /^Level on wins, so it was decided by who won quickest\..*A3 and B3!$/,
  );
});
