import { labelOf, longestSeconds, MAX_FILE_MB } from '../../../media/audio/catalogue.ts';
import { RATE } from '../../../media/audio/signal/samples.ts';
import { writeWav } from '../../../media/audio/signal/wav.ts';
import type { Link } from '../../../show/client/link.ts';
import type { SoundName } from '../../../show/wire/sound.ts';

/** Mixes any number of channels down to two. */
function inStereo(buffer: AudioBuffer): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, buffer.length, RATE);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  return context.startRendering();
}

/** Known without decoding, but only roughly for some files. Zero if the file does not say. */
function statedSeconds(file: File): Promise<number> {
  const audio = new Audio(URL.createObjectURL(file));
  return new Promise((resolve) => {
    audio.onloadedmetadata = audio.onerror = () => {
      resolve(Number.isFinite(audio.duration) ? audio.duration : 0);
      URL.revokeObjectURL(audio.src);
    };
  });
}

/** The server reads only WAV, so the browser decodes whatever the producer chose. */
export async function uploadSound(link: Link, name: SoundName, file: File): Promise<void> {
  const refusal = (why: string) => new Error(`"${file.name}" cannot be used for ${labelOf(name)}: ${why}.`);
  if (file.size > MAX_FILE_MB * 2 ** 20) throw refusal(`it is larger than ${MAX_FILE_MB} MB`);
  const tooLong = refusal(`it is longer than ${longestSeconds(name)} seconds`);
  // An hour of MP3 would decode to a gigabyte.
  if ((await statedSeconds(file)) > 2 * longestSeconds(name)) throw tooLong;
  const decoded = await new OfflineAudioContext(2, 1, RATE)
    .decodeAudioData(await file.arrayBuffer())
    .catch(() => {
      throw refusal('it is damaged, or is not a WAV, MP3, M4A, Ogg or FLAC file');
    });
  if (decoded.duration > longestSeconds(name)) throw tooLong;
  const stereo = await inStereo(decoded);
  const body = new Blob([writeWav([stereo.getChannelData(0), stereo.getChannelData(1)])]);
  await link.api(`/api/sound/${name}?name=${encodeURIComponent(file.name)}`, { method: 'POST', body });
}
