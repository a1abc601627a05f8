import type { BedName, EffectName, SoundName } from '../../show/wire/sound.ts';

/** A `call` answers a ruling or a press at once, a `touch` is small, and a `fanfare` takes the room. */
export type EffectKind = 'call' | 'touch' | 'sting' | 'fanfare';

interface Effect {
  label: string;
  kind: EffectKind;
  /** Seconds until the next sound may begin over its tail. */
  body: number;
}

/** Cues that come together play in this order. Of several fanfares, only the last plays. */
export const EFFECTS: Record<EffectName, Effect> = {
  'buzz-a': { label: 'Buzz: team A', kind: 'call', body: 0.5 },
  'buzz-b': { label: 'Buzz: team B', kind: 'call', body: 0.5 },
  buzz: { label: 'Buzz: guest', kind: 'call', body: 0.5 },
  right: { label: 'Right', kind: 'call', body: 0.4 },
  close: { label: 'Close', kind: 'call', body: 0.45 },
  wrong: { label: 'Wrong', kind: 'call', body: 0.55 },
  illegal: { label: 'Illegal clue', kind: 'call', body: 0.7 },
  pass: { label: 'Pass', kind: 'call', body: 0.3 },
  'time-up': { label: 'Time up', kind: 'call', body: 1.15 },
  reveal: { label: 'Reveal', kind: 'touch', body: 0.35 },
  password: { label: 'New password', kind: 'touch', body: 0.4 },
  clue: { label: 'Clue', kind: 'touch', body: 0.2 },
  'clock-start': { label: 'Clock starts', kind: 'touch', body: 0.4 },
  tick: { label: 'Tick', kind: 'touch', body: 0.1 },
  'round-lost': { label: 'Round lost', kind: 'sting', body: 1.5 },
  introduce: { label: 'Introductions', kind: 'sting', body: 1.1 },
  swap: { label: 'Swap', kind: 'sting', body: 1.2 },
  ladder: { label: 'Ladder', kind: 'sting', body: 1.2 },
  pot: { label: 'Pot', kind: 'sting', body: 1.5 },
  'test-tone': { label: 'Test tone', kind: 'sting', body: 2 },
  titles: { label: 'Opening titles', kind: 'fanfare', body: 3.75 },
  'round-win': { label: 'Round won', kind: 'fanfare', body: 1.65 },
  'pot-win': { label: 'Pot won', kind: 'fanfare', body: 2.6 },
  'game-win': { label: 'Game won', kind: 'fanfare', body: 3.75 },
  champion: { label: 'Champion', kind: 'fanfare', body: 4.2 },
  jackpot: { label: 'Jackpot', kind: 'fanfare', body: 6.8 },
};

/** `parts` is the length of the built-in loop, in parts of `PART_SECONDS`. */
export const BEDS: Record<BedName, { label: string; parts: number }> = {
  theme: { label: 'Theme', parts: 15 },
  think: { label: 'Thinking bed', parts: 10 },
  clock: { label: 'Clock bed', parts: 8 },
};

export const EFFECT_NAMES = Object.keys(EFFECTS) as EffectName[];
export const BED_NAMES = Object.keys(BEDS) as BedName[];
export const SOUND_NAMES: SoundName[] = [...BED_NAMES, ...EFFECT_NAMES];
/** The test tone is a reference, so it stays as it is. */
export const REPLACEABLE: SoundName[] = SOUND_NAMES.filter((name) => name !== 'test-tone');

export const isBed = (name: SoundName): name is BedName => name in BEDS;
export const labelOf = (name: SoundName): string => (isBed(name) ? BEDS[name] : EFFECTS[name]).label;

/** These are named for their moment in a game, and their scores for how they sound. */
const SCORE_NAMES = { ladder: 'rising-chords', jackpot: 'grand-fanfare' } as const;
type Renamed = keyof typeof SCORE_NAMES;
export type ScoreName = Exclude<SoundName, Renamed> | (typeof SCORE_NAMES)[Renamed];

const isRenamed = (name: SoundName): name is Renamed => name in SCORE_NAMES;
export const scoreOf = (name: SoundName): ScoreName => (isRenamed(name) ? SCORE_NAMES[name] : name);

/** Music travels to the page in parts of this length. */
export const PART_SECONDS = 2;

/** The longest that a producer's file may be. */
export const longestSeconds = (name: SoundName): number => (isBed(name) ? 300 : 30);
export const MAX_FILE_MB = 100;
