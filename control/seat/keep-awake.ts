import './keep-awake.css';
import silence from './silence.mp4';

const FRAME_MS = 1000;

/** Whether a tap would keep the screen on, and how to hear when that changes. */
export class KeepAwake extends EventTarget {
  needsTap = false;

  /** A LAN address is not a secure context and so has no wake lock, but browsers also stay awake for a video. */
  start(): void {
    const holds = 'wakeLock' in navigator ? [holdByLock()] : [holdByStream(), holdByClip(() => ask())];
    const ask = async () => {
      if (document.hidden) return;
      const answers = await Promise.allSettled(holds.map((hold) => hold()));
      this.needsTap = answers.some(
        (one) => one.status === 'rejected' && one.reason?.name === 'NotAllowedError',
      );
      this.dispatchEvent(new Event('change'));
    };
    // A refusal may not stand, so each tap and each return asks again. Browsers differ on which event is a tap.
    for (const event of ['visibilitychange', 'pointerup', 'touchend', 'click'])
      document.addEventListener(event, ask, true);
    void ask();
  }
}

function holdByLock(): () => Promise<void> {
  let lock: WakeLockSentinel | undefined;
  return async () => {
    if (!lock || lock.released) lock = await navigator.wakeLock.request('screen');
  };
}

function addVideo(properties: Partial<HTMLVideoElement>): HTMLVideoElement {
  const video = Object.assign(document.createElement('video'), {
    className: 'keep-awake',
    playsInline: true,
    ...properties,
  });
  video.setAttribute('aria-hidden', 'true');
  document.documentElement.append(video);
  return video;
}

/** Enough for Chrome, and needs no tap. */
function holdByStream(): () => Promise<void> {
  const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 });
  const pen = canvas.getContext('2d');
  const video = addVideo({ muted: true });
  setInterval(() => pen?.fillRect(0, 0, canvas.width, canvas.height), FRAME_MS);
  return async () => {
    video.srcObject ??= canvas.captureStream();
    // Not awaited: a stream that has yet to draw a frame would hold up the clip's answer.
    video.play().catch(() => {});
  };
}

/** WebKit stays awake only for a file with a picture and sound that is neither muted nor looped. That takes a tap. */
function holdByClip(onStopped: () => void): () => Promise<void> {
  const video = addVideo({ src: silence });
  video.addEventListener('timeupdate', () => {
    if (video.currentTime > video.duration / 2) video.currentTime = 0;
  });
  // A call or an alarm pauses it. The wait keeps a browser that pauses it at once from spinning.
  video.addEventListener('pause', () => setTimeout(onStopped, FRAME_MS));
  return async () => {
    const playing = video.play();
    // Only a refusal leaves it paused. WebKit sometimes plays the clip and never settles the promise.
    if (video.paused) await playing;
    else playing.catch(() => {});
  };
}
