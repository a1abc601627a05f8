import { describe, expect, it } from 'vitest';
import { prepareSound } from '../../media/audio/prepare.ts';
import { integratedLoudness, momentaryLoudness } from '../../media/audio/signal/loudness.ts';
import { resample } from '../../media/audio/signal/resample.ts';
import { peakOf, RATE } from '../../media/audio/signal/samples.ts';
import { openWav } from '../../media/audio/signal/wav.ts';
import { toDecibels, tone, wavFile } from './wavs.ts';

const prepared = (name, file) => [0, 1].map(openWav(prepareSound(name, file)).side);

describe("a producer's file", () => {
  it.each([
    { rate: 8000, bits: 8, level: 0.9 },
    { rate: 44_100, bits: 16, channels: 2, level: 0.01 },
    { rate: 48_000, bits: 24, channels: 2, level: 1 },
    { rate: 96_000, bits: 32, level: 0.2 },
    { rate: 48_000, bits: 32, float: true, level: 3 },
  ])('keeps its pitch and length, and comes to the level of its cue: %j', (form) => {
    const sound = prepared('right', wavFile(tone({ ...form, hertz: 500 }), form));
    expect(momentaryLoudness(sound)).toBeCloseTo(-18, 1);
    expect(sound[0].length / RATE).toBeCloseTo(1, 2);
    const cycles = sound[1].filter((sample, i, all) => sample > 0 && all[i - 1] <= 0).length;
    expect(Math.abs(cycles - 500)).toBeLessThanOrEqual(1);
  });

  it('is turned down to sit under speech when it is a bed', () => {
    expect(integratedLoudness(prepared('think', wavFile(tone({ level: 1, seconds: 3 }))))).toBeCloseTo(
      -31,
      1,
    );
  });

  it('has its peaks held under the ceiling', () => {
    const samples = tone({ level: 0.02 });
    samples[5000] = 1;
    expect(toDecibels(peakOf(prepared('wrong', wavFile(samples))))).toBeCloseTo(-7, 1);
  });

  it('loses the silence that would make a buzz late', () => {
    const samples = new Float32Array(3 * RATE);
    samples.set(tone(), RATE);
    expect(prepared('buzz-a', wavFile(samples))[0].length / RATE).toBeCloseTo(1, 2);
  });

  it('does not turn notes that are too high into lower ones', () => {
    const folded = resample(tone({ hertz: 20_000, rate: 48_000, level: 1 }), 48_000);
    expect(toDecibels(peakOf([folded.subarray(100, -100)]))).toBeLessThan(-50);
  });

  it.each([
    ['empty', 'right', Buffer.alloc(0), /not a WAV/],
    ['text', 'right', Buffer.from('a shopping list, and not a sound'), /not a WAV/],
    ['cut short', 'right', wavFile(tone()).subarray(0, 9000), /cut short/],
    ['only a header', 'right', wavFile(tone()).subarray(0, 36), /damaged/],
    ['without samples', 'right', wavFile([]), /silent/],
    ['silent', 'right', wavFile(tone({ level: 0 })), /silent/],
    ['not numbers', 'right', wavFile([0.1, Number.NaN], { bits: 32, float: true }), /damaged/],
    ['surround', 'right', wavFile(tone(), { channels: 6 }), /mono or stereo/],
    [
      'too long',
      'right',
      wavFile(tone({ seconds: 31, rate: 8000 }), { rate: 8000 }),
      /longer than 30 seconds/,
    ],
    ['too short to loop', 'theme', wavFile(tone({ seconds: 0.5 })), /at least a second/],
  ])('is refused when %s', (_, name, file, words) => {
    expect(() => prepareSound(name, file)).toThrow(words);
  });
});
