import { NO_RACE, podium, type Sample, type SampleText, viewOf } from '../../../stage/samples/sample.ts';
import type { SceneOf } from '../../../stage/scenes/definition.ts';
import type { StageView } from '../../../wire/stage-view.ts';
import type { Tile } from '../scene.ts';

export function passwordSamples(text: SampleText): Record<string, Sample> {
  const { players, amount, passwords, answer, alphabet } = text;
  const pots = { cashword: amount(4000), jackpot: amount(20_000) };
  const up = {
    turn: { giver: 'p2', guesser: 'p1' },
    caption: `${players.p2} gives to ${players.p1}`,
  } as const;

  const puzzle = (shown: number, scene: Partial<SceneOf<'puzzle'>>, rest: Partial<StageView>) => {
    const slots = passwords.map((word, i) =>
      i < shown
        ? ({
            word,
            state: i === 1 ? 'missed' : i > 2 ? 'unplayed' : 'guessed',
            team: (['a', null, 'b'] as const)[i] ?? null,
          } as const)
        : ({ word: null, state: i === shown && !scene.phase ? 'current' : 'waiting', team: null } as const),
    );
    const board = { round: 3, stake: amount(600), slots, clues: 4, cluesLeft: 3, answer: null, winner: null };
    return viewOf(text, { kind: 'puzzle', phase: 'password', ...board, ...scene }, rest);
  };

  const cashword = (phase: 'playing' | 'won' | 'lost', rest: Partial<StageView>) => {
    const [word = null] = phase === 'playing' ? [] : passwords;
    const pot = { pot: pots.cashword, nextPot: word ? amount(6000) : null };
    return viewOf(text, { kind: 'cashword', phase, team: 'a', clues: 3, cluesLeft: 2, word, ...pot }, rest);
  };

  const wall = (
    states: Tile['state'][],
    scene: Partial<SceneOf<'alphabetics'>>,
    rest: Partial<StageView>,
  ) => {
    const tiles = alphabet.map((word, i) => {
      const state = states[i] ?? 'open';
      return {
        letter: word.charAt(0),
        word: ['right', 'lost', 'missed'].includes(state) ? word : null,
        state,
      };
    });
    const prizes = { jackpot: pots.jackpot, jackpotAlive: !states.includes('lost'), perWord: amount(200) };
    const earned = amount(200 * states.filter((state) => state === 'right').length);
    const limits = { clues: 25, cluesLeft: 14, clockMs: 30_000 };
    return viewOf(
      text,
      { kind: 'alphabetics', phase: 'playing', team: 'a', tiles, earned, ...limits, ...prizes, ...scene },
      rest,
    );
  };
  const midway: Tile['state'][] = ['right', 'right', 'passed', 'right', 'right', 'right', 'current'];
  const homeWord = alphabet[midway.indexOf('current')];
  const clock = (seconds: number) => ({ remainingMs: seconds * 1000, running: false });
  const rungs = [200, 400, 600, 800].map(amount);
  const swapped = { a: podium(text, ['p1', 'p4'], 0), b: podium(text, ['p3', 'p2'], 0) };
  const wins = `${players.p1} wins!`;

  const [miss = '', clue = ''] = text.clues;
  const typed: StageView['typed'] = [
    { kind: 'clue', seat: 'p4', text: null, ruling: null },
    { kind: 'guess', seat: 'p3', text: miss, ruling: 'wrong' },
    { kind: 'clue', seat: 'p2', text: clue, ruling: null },
    { kind: 'guess', seat: 'p1', text: answer, ruling: null },
  ];

  const samples = {
    ladder: {
      view: viewOf(
        text,
        { kind: 'ladder', rungs, round: 3, won: ['a', 'b'], goal: amount(1000), pots },
        { caption: 'On to round 3' },
      ),
    },
    puzzle: { view: puzzle(3, {}, { ...up, ruling: 'wrong' }), homeWord: passwords[3] },
    'puzzle-typed': { view: puzzle(3, {}, { ...up, typed }), homeWord: passwords[3] },
    'puzzle-buzz': {
      view: puzzle(
        3,
        { phase: 'solve' },
        { turn: { giver: null, guesser: 'p3' }, caption: `${players.p3} tries the puzzle`, ruling: 'right' },
      ),
      race: { ...NO_RACE, lit: 'p3' },
    },
    'puzzle-solved': {
      view: puzzle(
        5,
        { phase: 'solved', answer, winner: 'b' },
        { caption: `${players.p3} wins!`, ruling: 'right' },
      ),
      cue: 'round-win',
    },
    cashword: { view: cashword('playing', { ...up, ruling: 'close' }), homeWord: passwords[3] },
    'cashword-won': { view: cashword('won', { caption: wins, ruling: 'right' }), cue: 'pot-win' },
    'cashword-lost': { view: cashword('lost', { caption: 'The pot grows', ruling: 'illegal' }) },
    swap: { view: viewOf(text, { kind: 'swap' }, { podiums: swapped }) },
    winner: {
      view: viewOf(text, { kind: 'winner', team: 'b' }, { caption: `${players.p3} wins the game!` }),
      cue: 'game-win',
    },
    alphabetics: { view: wall(midway, {}, { ...up, ruling: 'right', clock: clock(22) }), homeWord },
    'alphabetics-last-seconds': {
      view: wall(midway.with(1, 'lost'), {}, { ...up, clock: clock(4) }),
      homeWord,
    },
    'alphabetics-held': {
      view: wall(
        midway,
        { clues: null, cluesLeft: null, clockMs: 60_000 },
        { ...up, ruling: 'pass', clock: clock(41), paused: true, rehearsal: true },
      ),
      homeWord,
    },
    'alphabetics-finished': {
      view: wall(
        alphabet.map((_, i) => (i % 4 === 2 ? 'missed' : 'right')),
        { phase: 'finished' },
        { caption: 'Eight right', ruling: 'time-up' },
      ),
      cue: 'round-lost',
    },
    jackpot: {
      view: wall(
        alphabet.map(() => 'right'),
        { phase: 'jackpot' },
        { caption: wins },
      ),
      cue: 'jackpot',
    },
    champion: {
      view: viewOf(text, {
        kind: 'champion',
        team: 'a',
        name: players.p1,
        wins: 3,
        total: amount(27_400),
        retires: false,
        sitsOut: false,
        pots,
      }),
      cue: 'champion',
    },
  } satisfies Record<string, Sample>;

  const { production, teamNames } = text;
  const [sponsor] = production.sponsors;
  const produced = ({ view, homeWord }: Sample, rest: Partial<StageView> = {}): Sample => ({
    view: { ...view, ...rest },
    homeWord,
    production,
  });
  return {
    ...samples,
    'ladder-prizes': produced(samples.ladder, { unit: 'points' }),
    'puzzle-sponsored': { ...produced(samples.puzzle, { presentedBy: sponsor }), crowd: { guesses: 87 } },
    'cashword-prize': produced(samples['cashword-lost']),
    'winner-team': { ...produced(samples.winner, { teamNames, pairsWin: true }), cue: 'game-win' },
    'alphabetics-prize': produced(samples.alphabetics, {
      presentedBy: sponsor && { ...sponsor, logo: null },
    }),
    'alphabetics-last-word': produced({
      view: wall(
        alphabet.map((_, i) => (i === 6 ? 'current' : 'right')),
        {},
        { ...up, clock: clock(3) },
      ),
    }),
    'jackpot-prize': { ...samples.jackpot, production },
    'champion-prizes': produced(samples.champion),
  };
}
