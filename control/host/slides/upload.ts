import { checkVideo, SAVE_AS_MP4 } from '../../../media/video/check.ts';
import { release } from '../../../media/video/playhead.ts';
import type { Link } from '../../../show/client/link.ts';
import { LIMITS } from '../../../show/wire/production.ts';
import { messageOf } from '../../../show/wire/refusal.ts';

export const PICTURE_FILES = 'image/png,image/jpeg,image/webp';
export const VIDEO_FILES = '.mp4,.m4v,.mov,.webm,.mkv';

const TRIAL_MS = 20_000;
/** Seeking this far finds the end of a recording that does not state its length. */
const BEYOND_ANY_END = 1e6;

export type Upload = 'picture' | 'video' | 'logo' | 'prize' | 'photo';

export const kindOf = (file: File) =>
  file.type.startsWith('video/') || /\.(m4v|mkv|mov)$/i.test(file.name) ? 'video' : 'picture';

/** Has this window's player decode the start and the end, as the stage's will. Resolves to the length in seconds. */
async function tryPlaying(file: File): Promise<number> {
  const address = URL.createObjectURL(file);
  const player = Object.assign(document.createElement('video'), {
    muted: true,
    preload: 'auto',
    src: address,
  });
  const unplayable = new Error(`This computer cannot play that video. ${SAVE_AS_MP4}`);
  const event = (name: 'loadeddata' | 'seeked') =>
    new Promise((resolve, reject) => {
      player.addEventListener(name, resolve);
      player.onerror = () => reject(unplayable);
      setTimeout(reject, TRIAL_MS, unplayable);
    });
  try {
    await event('loadeddata');
    if (!player.videoWidth) throw unplayable;
    player.currentTime = BEYOND_ANY_END;
    await event('seeked');
    return Number.isFinite(player.duration) ? player.duration : player.currentTime;
  } finally {
    release(player);
    URL.revokeObjectURL(address);
  }
}

/** The server checks a video too, but only once it has all of it. */
async function checked(file: File, what: Upload): Promise<Record<string, string>> {
  if (what !== 'video') {
    if (file.size <= LIMITS.pictureMB * 1e6) return {};
    throw new Error(`That image is over ${LIMITS.pictureMB} MB. Save a smaller copy.`);
  }
  const read = async (at: number, length: number) =>
    new Uint8Array(await file.slice(at, at + length).arrayBuffer());
  await checkVideo({ size: file.size, read });
  return { seconds: String(await tryPlaying(file)) };
}

/** `target` says what the file is for. A refusal names the file. */
export async function upload(
  link: Link,
  what: Upload,
  file: File,
  target: Record<string, string> = {},
): Promise<{ id?: string }> {
  try {
    if (/\.(pptx?|key|odp)$/i.test(file.name))
      throw new Error('That is a presentation. Export its slides as PNG or JPEG images, and add those.');
    const query = new URLSearchParams({ name: file.name, ...target, ...(await checked(file, what)) });
    return await (await link.api(`/api/production/${what}?${query}`, { method: 'POST', body: file })).json();
  } catch (error) {
    throw new Error(`"${file.name}": ${messageOf(error)}`);
  }
}
