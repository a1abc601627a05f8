import { crash, kick, openHat, snare, swell, timpani, tom, whooshDown, whooshUp } from '../synth/drums.ts';
import { bass, bell, horns, marimba, strings, trumpets } from '../synth/instruments.ts';
import { Score } from '../synth/score.ts';
import { MOTTO, THEME_TEMPO } from './theme.ts';

const band = () => new Score(THEME_TEMPO);
const run = (notes: string, each: number) => notes.replace(/\S+/g, `$&:${each}`);
const SPARKLE = run('C6 E6 G6 A6 C7 G6 E7 C7', 0.33);

/** Trumpets on a tune, doubled an octave down by horns. */
const tune = (score: Score, line: string, at = 0) =>
  score
    .play(trumpets, line, { at, gain: 0.55, pan: 0.1, room: 0.35 })
    .play(horns, line, { at, gain: 0.28, shift: -12, pan: -0.3 });

const VOICINGS = {
  C: ['C2', 'G3+E4+G4+C5'],
  F: ['F2', 'A3+F4+A4+C5'],
  G: ['G2', 'G3+D4+G4+B4'],
  Ab: ['Ab2', 'Ab3+Eb4+Ab4+C5'],
  Bb: ['Bb2', 'Bb3+F4+Bb4+D5'],
} as const;

/** The whole band on one chord. */
function hit(score: Score, chord: keyof typeof VOICINGS, at: number, length: number): Score {
  const [root, voicing] = VOICINGS[chord];
  return score
    .play(horns, `${voicing}:${length}`, { at, gain: 0.22, room: 0.35 })
    .play(bass, `${root}:${length}`, { at, gain: 0.42, room: 0 })
    .play(timpani, root, { at, gain: 0.35 })
    .beat(kick, 'X', { at, gain: 0.5, room: 0 })
    .beat(snare, 'X', { at, gain: 0.35 });
}

/** The last chord, with cymbal and bells. */
const finish = (score: Score, at: number, length: number) =>
  hit(score, 'C', at, length)
    .play(trumpets, `E5+G5:${length}`, { at, gain: 0.24, room: 0.4 })
    .play(bell, SPARKLE, { at, gain: 0.12, pan: 0.4, room: 0.4 })
    .beat(crash, 'X', { at, gain: 0.45, pan: -0.35 });

export const FANFARES = {
  'round-lost': () =>
    band()
      .play(horns, 'C4+E4+G4:1.5 B3+D4+F4:1.5 A3+C4+E4:4', { gain: 0.3, room: 0.35 })
      .play(bass, 'C2:1.5 B1:1.5 A1:4', { gain: 0.4, room: 0 })
      .play(timpani, 'A2', { at: 3, gain: 0.35 })
      .once(),

  introduce: () =>
    hit(tune(band(), 'G4:0.5 A4:0.5 C5:0.5 D5:0.5 E5:3'), 'C', 2, 3)
      .beat(snare, 'xxxx', { gain: 0.4 })
      .beat(crash, 'X', { at: 2, gain: 0.3, pan: -0.3 })
      .once(),

  /** Two runs cross from side to side, as the partners do. */
  swap: () =>
    band()
      .play(marimba, run('C4 E4 G4 A4 C5 E5', 0.5), { gain: 0.4, pan: -0.6 })
      .play(marimba, run('C6 A5 G5 E5 D5 G4', 0.5), { gain: 0.3, pan: 0.6 })
      .play(whooshUp, 'C5:3', { gain: 0.25, pan: -0.5 })
      .play(whooshDown, 'C8:3', { gain: 0.25, pan: 0.5 })
      .play(trumpets, 'E4+A4+D5+G5:1.5', { at: 3, gain: 0.22, room: 0.4 })
      .play(bass, 'C2:1.5', { at: 3, gain: 0.45, room: 0 })
      .once(),

  'rising-chords': () =>
    band()
      .play(horns, run('E4+G4+C5 F4+A4+D5 G4+B4+E5', 1), { gain: 0.24, from: 0.6 })
      .play(trumpets, 'G4+C5+E5+G5:2.5', { at: 3, gain: 0.24, room: 0.4 })
      .play(bell, 'C6 D6 E6 G6', { gain: 0.2, pan: 0.3 })
      .play(bass, 'C2 D2 E2 C2:2.5', { gain: 0.45, room: 0 })
      .beat(kick, 'x.x.x.X', { gain: 0.6, room: 0 })
      .once(),

  /** It ends unresolved: the money is still to be won. */
  pot: () =>
    band()
      .play(timpani, 'G2:0.25', { times: 12, gain: 0.22, from: 0.3 })
      .play(swell, 'C4:3', { gain: 0.25 })
      .play(bell, run('G5 A5 C6 D6 F6 G6 A6 C7 D7', 0.375), { gain: 0.2, from: 0.5, pan: 0.3, room: 0.4 })
      .play(horns, 'G3+F4+A4+C5+D5:3.5', { at: 3, gain: 0.26, room: 0.4 })
      .play(bass, 'G1:3.5', { at: 3, gain: 0.45, room: 0 })
      .once(),

  /** Two bars that lead into the theme's first beat. */
  titles: () => {
    const score = tune(band(), 'Eb5:0.5 Eb5:0.5 Eb5 Ab5:2 F5:0.5 F5:0.5 F5 Bb5:2 | G5:5 -:3 |');
    hit(hit(hit(score, 'Ab', 0, 4), 'Bb', 4, 4), 'G', 8, 5);
    return score
      .play(trumpets, 'B4+D5:5', { at: 8, gain: 0.25, room: 0.4 })
      .play(bell, run('G5 B5 D6 G6 B6 D7', 0.5), { at: 8, gain: 0.14, pan: 0.4 })
      .play(snare, 'C4:0.25', { at: 9, times: 20, gain: 0.3, from: 0.2 })
      .play(tom, run('G3 E3 C3 G2', 0.5), { at: 14, gain: 0.55 })
      .play(swell, 'C4:4', { at: 12, gain: 0.25, pan: 0.3 })
      .play(crash, 'C4:8 C4', { gain: 0.4, pan: -0.35 })
      .once();
  },

  'round-win': () => {
    const score = tune(band(), 'G4:0.5 C5:0.5 E5:0.5 G5 E5:0.5 C6:4');
    return finish(score.beat(snare, 'xxxX.x', { gain: 0.4 }), 3, 4).once();
  },

  'pot-win': () => {
    const score = tune(band(), `${run('A5 A5', 0.5)} A5:1.5 F5:0.5 ${run('B5 B5', 0.5)} B5:1.5 G5:0.5 C6:5`);
    return finish(hit(hit(score, 'F', 0, 3), 'G', 3, 3), 6, 5)
      .play(bell, SPARKLE, { at: 8.66, gain: 0.1, pan: -0.4, room: 0.4 })
      .once();
  },

  'game-win': () => {
    const score = tune(band(), `${MOTTO} | Ab5:1.5 Bb5:1.5 C6:5 |`);
    hit(hit(hit(hit(score, 'C', 0, 2), 'C', 3, 5), 'Ab', 8, 1.5), 'Bb', 9.5, 1.5);
    return finish(score, 11, 5).play(tom, run('G3 E3 C3 G2', 0.5), { at: 6, gain: 0.45 }).once();
  },

  /** The motto, slowed to a procession. */
  champion: () => {
    const score = tune(band(), 'G4:1.5 G4:0.5 C5:2 E5:1.5 E5:0.5 G5:2 | A5:2 B5:2 C6:6');
    hit(hit(hit(hit(score, 'C', 2, 4), 'C', 6, 2), 'F', 8, 2), 'G', 10, 2);
    return finish(score, 12, 6)
      .beat(snare, 'X..x X.xx X..x X.xx X.xx Xxxx', { gain: 0.3 })
      .play(strings, 'E5+G5:8 F5+A5:2 G5+B5:2 G5+C6+E6:6', { gain: 0.1, room: 0.5 })
      .once();
  },

  'grand-fanfare': () => {
    const line = `C6:2 G5:0.5 G5:0.5 C6 E5:0.5 G5:0.5 C6:3 | A5 C6 - A5 B5 D6 - B5 | C6:0.5 C6:0.5 C6:2 D6:0.5 D6:0.5 D6:2 C6:7`;
    const score = finish(tune(band(), line), 0, 2);
    hit(hit(hit(hit(hit(score, 'C', 3, 5), 'F', 8, 4), 'G', 12, 4), 'Ab', 16, 3), 'Bb', 19, 3);
    return finish(score, 22, 7)
      .play(bell, run('G6 C7', 0.5), { at: 3, times: 5, gain: 0.1, pan: -0.4 })
      .play(bell, `${run('F6 A6 C7 A6 F6 A6 C7 F7 G6 B6 D7 B6 G6 B6 D7 G7', 0.5)}`, {
        at: 8,
        gain: 0.1,
        pan: 0.4,
      })
      .play(strings, 'E5+G5+C6:8 F5+A5+C6:4 G5+B5+D6:4 Ab5+C6+Eb6:3 Bb5+D6+F6:3 C6+E6+G6:7', {
        gain: 0.09,
        room: 0.5,
      })
      .beat(kick, 'X...', { at: 2, times: 7, gain: 0.5, room: 0 })
      .beat(snare, '....X...', { times: 4, gain: 0.55 })
      .beat(openHat, '..X.', { times: 8, gain: 0.22, pan: 0.35 })
      .play(timpani, 'C2:0.25', { at: 24, times: 16, gain: 0.12, from: 0.4 })
      .play(crash, 'C4:8 C4', { at: 8, gain: 0.35, pan: 0.35 })
      .once();
  },
};
