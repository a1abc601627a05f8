import { podium, type Sample, type SampleText, viewOf } from '../../../stage/samples/sample.ts';
import type { SceneOf } from '../../../stage/scenes/definition.ts';
import type { StageView } from '../../../wire/stage-view.ts';
import type { LightningSlot } from '../scene.ts';

export function classicSamples(text: SampleText): Record<string, Sample> {
  const { players, passwords, amount } = text;
  const [homeWord = ''] = passwords;
  const game = (score: number, winnings = 0): Partial<StageView> => ({
    gameName: 'Classic Password',
    scoring: { in: 'points', goal: 25 },
    podiums: {
      a: { ...podium(text, ['p1', 'p2'], score), winnings },
      b: { ...podium(text, ['p3', 'p4'], 16), winnings: 0 },
    },
  });
  const up = {
    turn: { giver: 'p2', guesser: 'p1' },
    caption: `${players.p2} gives to ${players.p1}`,
  } as const;

  const word = (count: number, scene: Partial<SceneOf<'word'>>, rest: Partial<StageView>) => {
    const turns = Array.from({ length: count }, (_, turn) => ({
      value: count - turn,
      team: turn % 2 ? ('b' as const) : ('a' as const),
    }));
    const board = { number: 5, turns, turn: 2, word: null, winner: null };
    return viewOf(text, { kind: 'word', ...board, ...scene }, { ...game(9), ...rest });
  };
  const lightning = (
    phase: 'playing' | 'finished',
    states: LightningSlot['state'][],
    rest: Partial<StageView>,
  ) => {
    const slots = states.map((state, index) => ({
      state,
      word: phase === 'finished' || state === 'right' ? (passwords[index] ?? null) : null,
    }));
    const scene = {
      kind: 'lightning',
      phase,
      team: 'a',
      slots,
      clockMs: 60_000,
      perWord: amount(200) / 5,
    } as const;
    return viewOf(text, scene, { ...game(27), ...rest });
  };
  const won = { caption: `${players.p1} has it!`, ruling: 'right' } as const;

  return {
    word: { view: word(10, {}, { ...up, ruling: 'wrong' }), homeWord },
    'word-won': { view: word(10, { word: homeWord, winner: 'a' }, won), cue: 'round-win' },
    'word-missed': {
      view: word(20, { word: homeWord, turn: 12 }, { caption: 'Nobody scores', ruling: 'illegal' }),
    },
    'classic-winner': {
      view: viewOf(text, { kind: 'winner', team: 'a' }, { ...game(27, amount(100)), caption: won.caption }),
      cue: 'game-win',
    },
    lightning: {
      view: lightning('playing', ['right', 'passed', 'lost', 'current', 'waiting'], {
        ...up,
        clock: { remainingMs: 24_000, running: false },
      }),
      homeWord: passwords[3],
    },
    'lightning-finished': {
      view: lightning('finished', ['right', 'passed', 'right', 'right', 'missed'], { ruling: 'time-up' }),
      cue: 'round-lost',
    },
    'lightning-won': { view: lightning('finished', Array(5).fill('right'), won), cue: 'pot-win' },
  };
}
