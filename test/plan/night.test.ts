import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planOf } from '../../show/evening/plan/build.ts';
import { payoutsOf } from '../../show/evening/standings.ts';
import { seasonTables } from '../../show/evening/views/boards.ts';
import { FORMATS, ruleSetOf } from '../../show/games/definitions.ts';
import { LENGTHS, PLANS } from '../../show/wire/evening.ts';
import { clockWords } from '../../show/wire/evening-clock.ts';
import { choose, essence, make } from '../engine/random-show.ts';
import { entry, eveningOf, PRODUCTION, pairs, planned, titles, win, withEvening } from './support.ts';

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

describe('the terms of a game', () => {
  test.each(FORMATS)('are possible rules of %s at every length, with or without each part', (format) => {
    const { game, rules } = ruleSetOf(format);
    const parts = Object.keys(game.optionalParts);
    const goals = LENGTHS.map((length) => {
      const tailored = [[], parts, ...parts.map((part) => [part])].flatMap((without) =>
        [true, false].map((teamsStay) =>
          game.rulesSchema.parse(game.tailor(rules, { length, without, teamsStay, explain: true })),
        ),
      );
      return tailored[0].goal;
    });
    expect(goals[0] < goals[1] && goals[1] < goals[2]).toBe(true);
    expect(goals[2]).toBe(rules.goal);
  });

  test('let only the final play for the pots, and crown no champion', () => {
    const game = planned('knockout', pairs(3), { length: 'full', final: { without: ['champions'] } });
    win(game, 'A2');
    expect(game.view('stage').podiums.b.people.map(({ name }) => name)).toEqual(['A2', 'B2']);
    expect(game.show.state.record.pots).toEqual([]);
    win(game, 'A2');
    expect(game.show.state.record.pots.map(({ pot }) => pot)).toEqual(['cashword', 'jackpot']);
    expect([game.state.champion, game.view('stage').caption]).toEqual([null, 'A2 and B2 win the game']);
  });

  test('leave the reigning champion as they were', () => {
    const game = planned('knockout', [
      ['Ana', 'Ben'],
      ['Cy', 'Di'],
    ]);
    game.send('end-evening');
    game.wholeGame();
    game.send(
      eveningOf('knockout', [
        ['Ana', 'Ben'],
        ['Cy', 'Di'],
      ]),
    );
    win(game, 'Cy');
    expect(game.state.champion).toEqual({ seat: 'p1', wins: 1 });
  });

  test('explain a game only the first time', () => {
    const game = planned('round-robin', pairs(3));
    const explained = game.draw.map(() => {
      win(game);
      return game.show.state.table.rules.howToPlay;
    });
    expect(explained).toEqual([true, false, false]);
  });
});

test('a named prize is announced in place of the pot, and is never money to pay', () => {
  const prize = (name) => ({ name, picture: null });
  const production = {
    ...PRODUCTION,
    prizes: { cashword: prize('a hamper'), game: prize('a mug'), evening: prize('the cup') },
    sponsors: [{ id: 's', name: 'Acme', logo: null, presents: ['cashword'] }],
  };
  const game = planned('knockout', pairs(2), { without: ['bonus', 'champions'] }, { production });
  game.start('super-password', {});
  expect(game.view('stage').presentedBy).toBeUndefined();
  production.prizes = { ...production.prizes, jackpot: prize('a car') };
  expect(game.view('stage').playingFor).toEqual({ cashword: 'a hamper', game: 'a mug', evening: 'the cup' });
  game.winRound('a');
  game.send('next', 'next');
  expect(game.view('host').desk.say).toBe('A1, this Cashword is for a hamper. Ready, B1? Presented by Acme.');
  game.play('right');
  game.settle();
  expect(game.view('host').desk.say).toBe('The game goes to A1 and B1! The prize: a mug!');
  expect(payoutsOf([game.show.state.record])[0]).toMatchObject({
    name: 'A1',
    partner: 'B1',
    amount: 200,
    prizes: 'the cup; a mug; a hamper',
  });
  game.send('next');
  expect(game.view('host').desk.say).toBe(
    'In second place: A2 and B2. Tonight’s title goes to A1 and B1! The prize: the cup!',
  );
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

test('a season credits both partners, across evenings, formats and changes of partner', () => {
  const game = planned('knockout', pairs(2), { season: 'Winter' });
  win(game, 'A1', 1000);
  game.send(
    eveningOf(
      'knockout',
      [
        ['A1', 'B2'],
        ['A2', 'B1'],
      ],
      { season: 'winter', format: 'password-1961' },
    ),
    'start',
  );
  while (game.settle().awaiting !== 'start') game.send(game.state.turn.guesser < 'p3' ? 'right' : 'wrong');
  const table = () => seasonTables(game.show.state.ledger);
  const [{ name, evenings, rows }] = table();
  expect([
    name,
    evenings,
    rows.map(({ place, team, played, won }) => [place, ...team.people, played, won]),
  ]).toEqual([
    'Winter',
    2,
    [
      [1, 'A1', 2, 2],
      [2, 'B1', 2, 1],
      [2, 'B2', 2, 1],
      [4, 'A2', 2, 0],
    ],
  ]);
  const open = table();
  game.send('end-evening');
  expect(table()).toEqual(open);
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

/** Something that a host might do to the plan just now. Many are refused. */
function edit(game, roll) {
  const { entries, teams, people } = game.feed;
  const pick = (list, salt = 1) => list[Math.floor(roll / 7 / salt) % list.length];
  const [entry, team] = [pick(entries).id, pick(teams)];
  return pick(
    [
      { type: 'latecomer', players: [`L${roll}`] },
      { type: 'latecomer', players: [`L${roll}`, `M${roll}`] },
      { type: 'latecomer', players: team.people },
      { type: 'no-show', players: team.people },
      { type: 'no-show', players: [pick(people).name] },
      { type: 'substitute', player: pick(people).name, name: `S${roll}` },
      { type: 'rename-player', player: pick(people).name, name: `R${roll}` },
      { type: 'add-entry', slide: 'hello', before: entry },
      { type: 'add-entry', between: [team.people[0], pick(teams, 3).people[0]], before: entry },
      { type: 'move-entry', entry, before: pick(entries, 5).id },
      { type: 'skip-entry', entry },
      { type: 'skip-entry', entry, winner: roll % 2 },
      { type: 'skip-entry', entry, on: false },
      { type: 'change-entry', entry, format: pick(FORMATS) },
    ],
    11,
  );
}

test('whatever the host does, undo and a restart agree with it, and the evening can be finished', () => {
  const rolls = fc.array(fc.noBias(fc.nat(9999)), { minLength: 40, maxLength: 90 });
  fc.assert(
    fc.property(fc.constantFrom(...PLANS), fc.integer({ min: 3, max: 5 }), rolls, (plan, count, rolls) => {
      const teams = plan === 'challengers' ? pairs(count).map(([name]) => [name]) : pairs(count);
      const game = planned(
        plan,
        teams,
        { panelists: ['Pat', 'Quin'], season: 'S' },
        { rules: { howToPlay: false } },
      );
      for (const roll of rolls) {
        if (!game.feed) game.send('redo');
        const editing = roll % 5 === 0;
        const before = editing && essence(game);
        const move = editing ? edit(game, roll) : choose(game, undefined, roll);
        if (!make(game, move) || !editing) continue;
        game.send('undo');
        expect(essence(game)).toEqual(before);
        game.send('redo');
      }
      expect(withEvening(game.reopen()).feed).toEqual(game.feed);
      if (!game.feed) return;
      make(game, 'abandon');
      for (let left = 60; left && !game.evening.winner; left--) {
        if (!make(game, 'start')) game.send({ type: 'latecomer', players: [`X${left}`] });
        else {
          expect(new Set(Object.values(game.state.players)).size).toBe(4);
          game.settle();
          game.send({ type: 'correct', score: { a: game.view('host').correction.goal } });
          make(game, 'abandon');
        }
      }
      expect(game.evening.winner).not.toBeNull();
    }),
    { seed: 14, numRuns: 12 },
  );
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

test('a sponsor of the puzzles is not billed over another round’s rules', () => {
  const sponsors = [{ id: 's', name: 'Acme', logo: null, presents: ['puzzle'] }];
  const game = planned(
    'knockout',
    pairs(2),
    { without: ['cashword'] },
    { production: { ...PRODUCTION, sponsors } },
  );
  game.start('super-password', {});
  expect(game.view('stage').presentedBy.name).toBe('Acme');
  game.winRound('a');
  game.send('next', 'next');
  expect([game.scene.kind, game.view('stage').presentedBy]).toEqual(['how-to-play', undefined]);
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

test('all ten for a named prize still score their words', () => {
  const production = { ...PRODUCTION, prizes: { jackpot: { name: 'a holiday', picture: null } } };
  const game = planned('knockout', pairs(2), { without: ['cashword', 'champions'] }, { production });
  win(game);
  expect([game.state.winnings.a, game.state.pots.jackpot]).toEqual([200 + 10 * 200, 10_000]);
});
