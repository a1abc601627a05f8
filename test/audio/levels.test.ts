import { describe, expect, it } from 'vitest';
import { arrange } from '../../media/audio/arrange.ts';
import {
  BED_NAMES,
  BEDS,
  EFFECT_NAMES,
  EFFECTS,
  PART_SECONDS,
  SOUND_NAMES,
} from '../../media/audio/catalogue.ts';
import { loudnessOf, targetFor } from '../../media/audio/level.ts';
import { safetyCurve } from '../../media/audio/player/mixer.ts';
import { renderSound } from '../../media/audio/render.ts';
import { integratedLoudness, momentaryLoudness } from '../../media/audio/signal/loudness.ts';
import { addInto, frames, peakOf, silence } from '../../media/audio/signal/samples.ts';
import { writeWav } from '../../media/audio/signal/wav.ts';
import { Filter } from '../../media/audio/synth/parts.ts';
import { toDecibels, tone } from './wavs.ts';

const sounds = Object.fromEntries(SOUND_NAMES.map((name) => [name, renderSound(name)]));
const power = (side) => side.reduce((sum, sample) => sum + sample * sample, 0) / side.length;

describe('the loudness meter', () => {
  it('reads a full-scale 997 Hz tone in one channel as -3.01 LUFS, as BS.1770 requires', () => {
    const sound = [tone({ level: 1, seconds: 2 }), tone({ level: 0, seconds: 2 })];
    expect(integratedLoudness(sound)).toBeCloseTo(-3.01, 1);
    expect(momentaryLoudness(sound)).toBeCloseTo(-3.01, 1);
  });

  it('leaves quiet stretches out of the whole', () => {
    const side = tone({ level: 0.001, seconds: 40 });
    side.set(tone({ level: 0.1, seconds: 20 }));
    expect(integratedLoudness([side, side])).toBeCloseTo(-20, 1);
  });
});

describe('the built-in sounds', () => {
  it.each(SOUND_NAMES)('%s is within half a unit of its loudness, and under its ceiling', (name) => {
    const { lufs, ceiling } = targetFor(name);
    expect(Math.abs(loudnessOf(name, sounds[name]) - lufs)).toBeLessThan(0.5);
    expect(toDecibels(peakOf(sounds[name]))).toBeLessThan(ceiling + 0.001);
  });

  it.each(EFFECT_NAMES)(
    '%s starts at once, without a click, and has died away soon after its body',
    (name) => {
      const part = (from, to) => peakOf(sounds[name].map((side) => side.subarray(from, to)));
      const whole = peakOf(sounds[name]);
      expect(part(0, 1)).toBeLessThan(0.002);
      expect(part(0, frames(0.03))).toBeGreaterThan(whole / 20);
      expect(part(frames(EFFECTS[name].body + 0.4))).toBeLessThan(whole / 6);
      expect(part(-1)).toBe(0);
    },
  );

  it.each(BED_NAMES)('%s is as many whole parts long as the player expects', (name) => {
    expect(sounds[name][0].length).toBe(BEDS[name].parts * frames(PART_SECONDS));
  });

  it('lose under 1.5 units on a mono loudspeaker', () => {
    for (const name of SOUND_NAMES) {
      const [left, right] = sounds[name];
      const mono = left.map((sample, i) => (sample + right[i]) / 2);
      expect(loudnessOf(name, sounds[name]) - loudnessOf(name, [mono, mono]), name).toBeLessThan(1.5);
    }
  });

  it('are all different, and the same every time', () => {
    const file = (sound) => Buffer.from(writeWav(sound)).toString('latin1');
    expect(new Set(Object.values(sounds).map(file)).size).toBe(SOUND_NAMES.length);
    expect(file(renderSound('jackpot')) === file(sounds.jackpot)).toBe(true);
  });

  it("put the teams' buzzes more than an octave apart", () => {
    const crossings = (name) =>
      sounds[name][0].subarray(0, frames(0.4)).filter((sample, i, all) => sample > 0 && all[i - 1] <= 0)
        .length;
    expect(crossings('buzz-a')).toBeGreaterThan(2 * crossings('buzz-b'));
  });
});

describe('the music', () => {
  it.each(BED_NAMES)('%s joins its end to its start with no step or gap', (name) => {
    for (const side of sounds[name]) {
      const end = side.subarray(-frames(0.02));
      const steps = end.subarray(1).map((sample, i) => sample - end[i]);
      expect(Math.abs(side[0] - side.at(-1))).toBeLessThanOrEqual(peakOf([steps]));
      expect(power(end)).toBeGreaterThan(power(side) / 100);
    }
  });

  it.each(['think', 'clock'])(
    '%s has under a twentieth of its power above 1 kHz, where speech is',
    (name) => {
      const filter = new Filter(1000);
      const [side] = sounds[name];
      expect(power(side.map((sample) => filter.highPass(sample)))).toBeLessThan(power(side) / 20);
    },
  );
});

describe('the mix, with both faders up and no ducking', () => {
  const peakTogether = (names) => {
    const entrances = arrange(names);
    const mix = silence(frames(entrances.at(-1).until + 2));
    for (const { name, at } of entrances) {
      for (const side of [0, 1]) addInto(mix[side], sounds[name][side], frames(at));
    }
    return peakOf(mix);
  };
  const pairs = EFFECT_NAMES.flatMap((one, n) => EFFECT_NAMES.slice(n + 1).map((other) => [one, other]));
  const loudest = Math.max(...[...pairs, EFFECT_NAMES].map(peakTogether));

  it("stays under -1 dBFS when any two cues, or all of them, land on the theme's highest peak", () => {
    expect(toDecibels(loudest + peakOf(sounds.theme))).toBeLessThan(-1);
  });

  it('stays under -1 dBFS when they land on a tick and the clock bed', () => {
    expect(toDecibels(loudest + peakOf(sounds.tick) + peakOf(sounds.clock))).toBeLessThan(-1);
  });

  it('cannot reach full scale however many sounds pile up', () => {
    expect(peakOf([safetyCurve()])).toBeLessThan(0.99);
  });
});
