import type { Link } from '../../show/client/link.ts';
import type { Screening } from '../../show/wire/production.ts';

const CHECK_MS = 250;
/** Sound and picture that are closer than this look together. */
const IN_STEP_SECONDS = 0.04;
/**
 * A player that is out of step changes its speed by up to `bend`, or jumps if it is `jumpSeconds` out.
 * A picture is slow to jump, and its speed is hardly noticed. With sound it is the other way round.
 */
const CATCHING_UP = {
  picture: { bend: 0.5, jumpSeconds: 2 },
  sound: { bend: 0.05, jumpSeconds: 0.3 },
};

/** Keeps a player where the server's clock says that the video is, until the function that it returns is called. */
export function keepInStep(player: HTMLMediaElement, link: Link, screening: Screening): () => void {
  const { video, startsAt, repeatSeconds } = screening;
  const { bend, jumpSeconds } = CATCHING_UP[player.muted ? 'picture' : 'sound'];
  let timer: number | undefined;
  /** A jump takes time, so the next one aims that much ahead. */
  let jump: { began: number; took: number } = { began: 0, took: 0 };

  /** Returns the milliseconds until the next look. */
  function follow(): number {
    const now = link.serverTime.at(performance.now());
    if (now === undefined || !player.readyState) return 20;
    if (now < startsAt) return startsAt - now;
    const due = ((now - startsAt) / 1000) % (repeatSeconds ?? Infinity);
    if (player.seeking || player.ended) return CHECK_MS;
    const apart = due - player.currentTime;
    // In a video that goes round, the end is close to the start.
    const behind = repeatSeconds ? apart - Math.round(apart / repeatSeconds) * repeatSeconds : apart;
    if (Math.abs(behind) > jumpSeconds) {
      jump = { ...jump, began: performance.now() };
      player.currentTime = due + jump.took;
      return 20;
    }
    player.playbackRate =
      Math.abs(behind) > IN_STEP_SECONDS ? 1 + Math.max(-bend, Math.min(bend, behind)) : 1;
    // A refusal shows as a stall.
    if (player.paused) player.play().catch(() => {});
    return CHECK_MS;
  }
  function look(): void {
    timer = window.setTimeout(look, follow());
  }

  player.onseeked = () => {
    if (jump.began) jump = { began: 0, took: (performance.now() - jump.began) / 1000 };
  };
  player.loop = repeatSeconds !== null;
  player.preload = 'auto';
  player.src = link.fileUrl(video);
  look();
  return () => {
    clearTimeout(timer);
    release(player);
  };
}

/** Stops it, and gives back its connection and its decoder. */
export function release(player: HTMLMediaElement): void {
  player.removeAttribute('src');
  player.load();
}
