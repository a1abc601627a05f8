import { podium, type Sample, type SampleText, viewOf } from '../../../stage/samples/sample.ts';
import type { SceneOf } from '../../../stage/scenes/definition.ts';
import type { StageView } from '../../../wire/stage-view.ts';

const TURNS = [
  { giver: 'p1', guesser: 'p4' },
  { giver: 'p3', guesser: 'p2' },
] as const;

export function passAckwordsSamples(text: SampleText): Record<string, Sample> {
  const { players, clues, answer } = text;
  const game: Partial<StageView> = {
    gameName: 'Pass-Ackwords',
    scoring: { in: 'cards', goal: 5 },
    podiums: { a: podium(text, ['p1', 'p2'], 3), b: podium(text, ['p3', 'p4'], 1) },
  };
  const card = (count: number, scene: Partial<SceneOf<'card'>>, rest: Partial<StageView> = {}) => {
    const given = clues.slice(0, count).map((clue, i) => ({ clue, ...TURNS[i % 2 ? 1 : 0] }));
    const table = { number: 5, given, spelling: null, reviewing: false, card: null, winner: null };
    const up = { turn: TURNS[0], caption: `${players.p1} gives to ${players.p4}` };
    return {
      view: viewOf(text, { kind: 'card', phase: 'guess', ...table, ...scene }, { ...game, ...up, ...rest }),
      homeWord: answer,
    };
  };
  const won = { turn: null, ruling: 'right', caption: `${players.p2} has it!` } as const;
  return {
    seating: { view: viewOf(text, { kind: 'seating' }, game) },
    'card-pick': card(4, { phase: 'pick' }, { ruling: 'wrong' }),
    'card-guess': card(5, {}),
    'card-spelled': card(5, { spelling: 0 }),
    'card-review': card(7, { reviewing: true }),
    'card-over': {
      ...card(6, { phase: 'over', card: { answer, clues }, winner: 'a' }, won),
      cue: 'round-win',
    },
  };
}
