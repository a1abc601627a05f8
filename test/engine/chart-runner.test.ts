import { expect, test } from 'vitest';
import { emit, setup } from 'xstate';
import { beginChart, ChartRunner, cue, cueAsData } from '../../show/engine/chart.ts';

const base = setup({ actions: { cue: cueAsData, pay: emit({ type: 'pay' }), ring: () => {} } });

const roundChart = base.createMachine({
  id: 'round',
  initial: 'playing',
  output: { won: true },
  states: {
    playing: { on: { right: { target: 'won', actions: cue('right') }, cheat: { actions: 'pay' } } },
    won: { type: 'final' },
  },
});

const gameChart = base.createMachine({
  id: 'game',
  initial: 'playing',
  on: { ring: { actions: 'ring' }, misspelt: { actions: 'pya' } },
  states: {
    playing: { tags: 'round', on: { 'round.done': { target: 'result', actions: 'pay' }, skip: 'result' } },
    result: { tags: 'round', on: { next: 'over' } },
    over: {},
  },
});

function play(effects, ...moves) {
  const scope = { at: 0, cues: [] };
  const runner = new ChartRunner(gameChart, effects);
  const opening = {
    game: beginChart(gameChart, {}, scope),
    round: beginChart(roundChart, {}, scope),
    paid: 0,
  };
  return { ...moves.reduce((state, type) => runner.step(state, { type }, scope), opening), cues: scope.cues };
}

const EFFECTS = { pay: (state) => ({ ...state, paid: state.paid + 1 }) };

test('a round that ends is paid, and stays for as long as the game is tagged with it', () => {
  expect(play(EFFECTS, 'right')).toMatchObject({
    paid: 1,
    round: { status: 'done' },
    cues: [{ name: 'right' }],
  });
  expect(play(EFFECTS, 'right', 'next')).toMatchObject({ paid: 1, round: null });
});

test.each([
  ['an effect with no handler', {}, ['right'], /Nothing handles the effect "pay"/],
  ['an effect that a round may not emit', EFFECTS, ['cheat'], /Nothing handles the effect "pay"/],
  ['an action that would never run', EFFECTS, ['ring'], /"ring" would never run/],
  ['an action that does not exist', EFFECTS, ['misspelt'], /"pya" would never run/],
  ["a round's end that the game ignores", EFFECTS, ['skip', 'right'], /round\.done/],
])('%s throws', (_, effects, moves, reason) => {
  expect(() => play(effects, ...moves)).toThrow(reason);
});

test('an effect as a chart begins throws, since nothing would carry it out', () => {
  const chart = base.createMachine({ id: 'eager', entry: 'pay' });
  expect(() => beginChart(chart, {}, { at: 0, cues: [] })).toThrow(/may not emit/);
});
