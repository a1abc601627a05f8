import type { Race } from '../../wire/buzzers.ts';
import type { CrowdCount } from '../../wire/crowd.ts';
import type { CueName } from '../../wire/cues.ts';
import type { Production } from '../../wire/production.ts';
import type { Podium, Scene, StageView } from '../../wire/stage-view.ts';
import type { ByTeam, Players, Seat } from '../../wire/terms.ts';

/** The words and amounts that sample scenes are filled with. */
export interface SampleText {
  players: Players;
  gameName: string;
  /** Everyday amounts, by pot. */
  pots: Record<string, number>;
  unit: string;
  /** Scales an everyday amount. */
  amount(everyday: number): number;
  passwords: string[];
  answer: string;
  alphabet: string[];
  clues: string[];
  rulesHeading: string;
  rules: string[];
  guests: string[];
  /** For the samples of a produced evening. */
  production: Production;
  teamNames: ByTeam<string>;
}

export interface Sample {
  view: StageView;
  race?: Race;
  crowd?: CrowdCount;
  cue?: CueName;
  /** It stands still this far into its build-up. */
  sinceCue?: number;
  /** In place of the producer's own. */
  production?: Production;
  /** What the stream shows if it is telling viewers at home. */
  homeWord?: string;
}

/** Makes some samples, by name. */
export type SampleMaker = (text: SampleText) => Record<string, Sample>;

export const NO_RACE: Race = {
  armed: false,
  open: [],
  winner: null,
  lit: null,
  falseStarts: [],
  lockedOut: [],
};

export function podium(
  { players }: SampleText,
  seats: [Seat, Seat],
  score: number,
  championWins: number | null = null,
): Podium {
  const [first, second] = seats;
  const people: Podium['people'] = [
    { seat: first, name: players[first] },
    { seat: second, name: players[second] },
  ];
  return { people, score, winnings: score, championWins };
}

export const viewOf = (text: SampleText, scene: Scene, rest: Partial<StageView> = {}): StageView => ({
  scene,
  podiums: {
    a: podium(text, ['p1', 'p2'], text.amount(200), 2),
    b: podium(text, ['p3', 'p4'], text.amount(400)),
  },
  scoring: { in: 'money', goal: text.amount(1000) },
  turn: null,
  caption: '',
  ruling: null,
  bed: null,
  revision: 0,
  gameName: text.gameName,
  unit: text.unit,
  clock: null,
  paused: false,
  cover: null,
  rehearsal: false,
  ...rest,
});
