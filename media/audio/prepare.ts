import type { SoundName } from '../../show/wire/sound.ts';
import { isBed, longestSeconds } from './catalogue.ts';
import { loudnessOf, matchLevel } from './level.ts';
import { resample } from './signal/resample.ts';
import { eachSide, fadeEnds, frames, peakOf, type Stereo } from './signal/samples.ts';
import { openWav, wavHeader, writeWav } from './signal/wav.ts';

/** Silence at the start would make a buzz late, and at either end would put a gap in a loop. */
function trim(sound: Stereo): Stereo {
  const floor = peakOf(sound) / 1000;
  const heard = (left: number, i: number) =>
    Math.max(Math.abs(left), Math.abs(sound[1][i] as number)) > floor;
  const [first, last] = [sound[0].findIndex(heard), sound[0].findLastIndex(heard)];
  return eachSide(sound, (side) => side.subarray(first, last + 1));
}

/** Refuses a file by its header alone, so `start` may be only its beginning. */
export function checkHeader(name: SoundName, start: Uint8Array): void {
  const header = wavHeader(start);
  const longest = longestSeconds(name);
  if (header && header.length > longest * header.rate)
    throw new Error(`it is longer than ${longest} seconds`);
}

function atOurRate(file: Uint8Array): Stereo {
  const { channels, rate, side } = openWav(file);
  const left = resample(side(0), rate);
  return [left, channels === 1 ? left.slice() : resample(side(1), rate)];
}

/** Turns a producer's WAV file into the stored form. An error's words finish "cannot be used: …". */
export function prepareSound(name: SoundName, file: Uint8Array): Uint8Array<ArrayBuffer> {
  checkHeader(name, file);
  const sound = trim(atOurRate(file));
  for (const side of sound) fadeEnds(side, isBed(name) ? 0.004 : 0.001, 0.004);
  if (loudnessOf(name, sound) < -60) throw new Error('it is silent, or very nearly');
  if (isBed(name) && sound[0].length < frames(1)) throw new Error('music must last at least a second');
  return writeWav(matchLevel(name, sound));
}
