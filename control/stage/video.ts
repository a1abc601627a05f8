import { keepInStep, release } from '../../media/video/playhead.ts';
import type { Link } from '../../show/client/link.ts';
import type { Screening } from '../../show/wire/production.ts';

/** A picture that has stood still for this many checks has stalled. Finding its place may take longer. */
const STALL = { checkMs: 500, checks: 8, whileSeeking: 16 };
/** Many videos begin with black. */
const STILL_AT_SECONDS = 1;

/** Calls `failed` if the player gives up or stands still. Returns the function that stops watching. */
function watch(player: HTMLVideoElement, failed: (why: 'unplayable' | 'stalled') => void): () => void {
  let [time, checks] = [0, 0];
  const timer = setInterval(() => {
    // A browser does not play a silent video in a window that nobody can see.
    const moving = !player.seeking && player.currentTime !== time;
    checks = moving || player.ended || document.hidden ? 0 : checks + 1;
    time = player.currentTime;
    if (checks >= (player.seeking ? STALL.whileSeeking : STALL.checks)) failed('stalled');
  }, STALL.checkMs);
  player.onerror = () => failed('unplayable');
  // Chromium plays the sound alone of a file whose picture it cannot decode.
  player.onloadedmetadata = () => player.videoWidth || failed('unplayable');
  return () => {
    clearInterval(timer);
    player.onerror = player.onloadedmetadata = null;
  };
}

/** Puts a video over the picture, until the function that it returns is called. */
function screen(link: Link<'stage'>, screening: Screening): () => void {
  const player = Object.assign(document.createElement('video'), {
    className: 'screening',
    muted: true,
    playsInline: true,
    disablePictureInPicture: true,
  });
  document.body.append(player);
  const stops = [() => player.remove()];
  const stop = () => {
    for (const each of stops.splice(0)) each();
  };
  if (link.params.has('preview')) {
    // The host's small copy shows one frame, and leaves the processor to the room's picture.
    player.src = `${link.fileUrl(screening.video)}#t=${STILL_AT_SECONDS}`;
    stops.push(() => release(player));
  } else {
    const stopWatching = watch(player, (why) => {
      stop();
      // The house screen's trouble is no reason to take the video from the stage.
      if (location.pathname !== '/house') link.tell({ type: 'video-failed', since: screening.since, why });
    });
    stops.push(stopWatching, keepInStep(player, link, screening));
  }
  return stop;
}

/** Plays the video slides over the picture. Their sound comes from whichever window plays the show's. */
export function playVideos(link: Link<'stage'>): void {
  let playing: { startsAt: number; stop(): void } | null = null;
  function follow(): void {
    const { screening, look } = link.feeds;
    const lowerThirds = location.pathname.includes('stream') && look?.stream !== 'full';
    const wanted = !lowerThirds && link.status !== 'refused' ? screening : null;
    if (wanted?.startsAt === playing?.startsAt) return;
    playing?.stop();
    playing = wanted ? { startsAt: wanted.startsAt, stop: screen(link, wanted) } : null;
  }
  link.on('feed', follow);
  link.on('status', follow);
  follow();
}
