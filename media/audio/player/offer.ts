import type { Link } from '../../../show/client/link.ts';
import type { SoundReport } from '../../../show/wire/sound.ts';
import { RATE } from '../signal/samples.ts';
import { chooseOutput } from './output.ts';
import { startPlayback } from './playback.ts';

/** Not every system announces every device, so a chosen one is also looked for this often. */
const LOOK_AGAIN_MS = 3000;

/** Tells the server when this window is able to make sound, and plays for as long as it is its turn. */
export function offerToPlay(link: Link<'host' | 'stage'>): void {
  const context = new AudioContext({ sampleRate: RATE, latencyHint: 'balanced' });
  const report: SoundReport = { ready: false, outputs: null, lostOutput: null };
  let stopPlayback: (() => void) | null = null;
  let routing = Promise.resolve();
  let output: string | null = null;
  let watching = false;

  const tell = () => link.tell({ type: 'sound-report', ...report });

  /** One at a time, so that the latest choice is the one that stands. */
  function route() {
    routing = routing.then(async () => {
      const before = JSON.stringify(report);
      Object.assign(report, await chooseOutput(context, output));
      if (JSON.stringify(report) !== before) tell();
    });
  }

  /** Listing devices costs Chromium a further process, so it waits until an output is chosen or asked for. */
  function watchOutputs() {
    route();
    if (watching) return;
    watching = true;
    navigator.mediaDevices?.addEventListener('devicechange', route);
    setInterval(() => output && stopPlayback && route(), LOOK_AGAIN_MS);
  }

  function followTurn() {
    const turn = link.feeds['sound-turn'] && report.ready;
    if (turn) stopPlayback ??= startPlayback(link, context);
    else {
      stopPlayback?.();
      stopPlayback = null;
    }
    // A window on stand-by renders nothing.
    if (report.ready) void (turn ? context.resume() : context.suspend());
  }

  function noticeState() {
    if (context.state === 'running' && !report.ready) {
      report.ready = true;
      void routing.then(tell);
    }
    // The browser suspends a context whose device has failed.
    if (context.state === 'suspended' && stopPlayback) void context.resume();
  }

  // A plain browser allows sound only after a click or a key.
  for (const gesture of ['pointerdown', 'pointerup', 'keydown']) {
    window.addEventListener(gesture, () => report.ready || void context.resume(), { capture: true });
  }
  context.addEventListener('statechange', noticeState);
  link.on('status', (status) => status === 'live' && tell());
  link.on('feed', (name) => name === 'sound-order' && link.feeds[name] === 'find-outputs' && watchOutputs());
  link.onFeed('sound-turn', followTurn);
  link.onFeed('sound', (state) => {
    if (state.output === output) return;
    output = state.output;
    watchOutputs();
  });
  noticeState();
  // A context that is allowed to run takes a moment to start, which must not be taken for a refusal.
  setTimeout(() => report.ready || tell(), 1000);
}
