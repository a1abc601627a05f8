import { LIMITS } from '../../show/wire/production.ts';
import { Refusal } from '../../show/wire/refusal.ts';
import type { VideoSource } from './contents.ts';
import { isMp4, readMp4 } from './mp4.ts';
import { isWebm, readWebm } from './webm.ts';

export const SAVE_AS_MP4 = 'Save it as an MP4, with H.264 video and AAC sound, and try again.';
export const VIDEO_TOO_LARGE = `That video is over ${LIMITS.videoMB} MB. Save a smaller copy, such as 1080p at 8 Mbit/s.`;

/** What Chromium can decode. For HEVC it needs the graphics card's help, so the host's page tries each file too. */
const PICTURES = /^(avc[13]|hvc1|hev1|av01|vp0[89]|V_(VP[89]|AV1|MPEG4\/ISO\/AVC|MPEGH\/ISO\/HEVC))$/;
const SOUNDS =
  /^(mp4a|\.mp3|Opus|fLaC|sowt|twos|in24|lpcm|ipcm|A_(OPUS|VORBIS|FLAC|AAC.*|MPEG\/L3|PCM\/INT\/LIT))$/;

const KNOWN_AS: [RegExp, string][] = [
  [/^ap(c.|4.)$|PRORES/, 'ProRes'],
  [/^mp4v$|MPEG4\/ISO\/A?SP/, 'MPEG-4 Part 2'],
  [/^[ae]c-3$|AC3/, 'Dolby Digital'],
];
const nameOf = (codec: string) => KNOWN_AS.find(([codes]) => codes.test(codec))?.[1] ?? `"${codec.trim()}"`;

const refusal = (why: string) => new Refusal(400, why);

/** Goes by the first bytes, never by the file's name. */
function videoTypeOf(start: Uint8Array): 'mp4' | 'webm' {
  if (isMp4(start)) return 'mp4';
  if (isWebm(start)) return 'webm';
  throw refusal(
    start.length ? `That file is not an MP4, MOV or WebM video. ${SAVE_AS_MP4}` : 'That file is empty.',
  );
}

/**
 * Refuses a video that is cut short, too long, or of a kind that the stage cannot play.
 * Its length is `measured`, if a player has found it, or else what the file says, which may be zero.
 */
export async function checkVideo(file: VideoSource, measured = 0) {
  if (file.size > LIMITS.videoMB * 1e6) throw new Refusal(413, VIDEO_TOO_LARGE);
  const type = videoTypeOf(await file.read(0, 16));
  const contents = await (type === 'mp4' ? readMp4 : readWebm)(file).catch((error) => {
    throw error instanceof RangeError
      ? refusal('That video is damaged or cut short. Copy or save it again.')
      : error;
  });
  const [picture] = contents.pictures;
  const [sound] = contents.sounds;
  if (!picture) throw refusal('That file has no picture. Music goes on the Sound page.');
  if (!PICTURES.test(picture))
    throw refusal(`That video's picture is ${nameOf(picture)}, which cannot be played. ${SAVE_AS_MP4}`);
  if (sound && !contents.sounds.some((each) => SOUNDS.test(each)))
    throw refusal(`That video's sound is ${nameOf(sound)}, which cannot be played. ${SAVE_AS_MP4}`);
  const seconds = measured || contents.seconds || 0;
  if (seconds > LIMITS.videoMinutes * 60)
    throw refusal(`That video is longer than ${LIMITS.videoMinutes} minutes.`);
  return { type, seconds };
}
