import { vi } from 'vitest';
import { GRAIN_MS } from '../../electron/devices/device.ts';
import { MidiInputs } from '../../electron/devices/midi-inputs.ts';
import { collectingWindow } from '../../electron/server/buzzers/collector.ts';
import { RaceRunner } from '../../electron/server/buzzers/race-runner.ts';
import { fakeMidi } from './fake-midi.ts';

const PORTS = ['p1', 'p3'];
const STALL_MS = 50;
/** Scaled down from about 1,000, so that a short burst of aftertouch spans several turns of the loop. */
const MESSAGES_A_TURN = 4;

/**
 * The shipped path from the MIDI library's callback to the race chart, on simulated time. Simulated are
 * the driver with its quirks, both event loops with their stalls, and the pipe between them. Needs fake timers.
 */
export function raceSimulator(platform, random) {
  let now = 1000;
  const midi = fakeMidi(PORTS);
  const drivers = PORTS.map((name) => ({ name, opened: random() * 1000, stamp: null, waiting: [] }));
  const [immediates, toServer, toCapture] = [[], [], []];
  let firstToArrive = null;

  const inputs = new MidiInputs(midi, {
    platform,
    now: () => now,
    nextTurn: (work) => immediates.push(work),
    deliver(messages) {
      const presses = messages.filter(({ bytes }) => bytes[0] === 0x90);
      const timed = presses.map(({ device, at }) => ({ player: device, at, grain: GRAIN_MS.midi }));
      toServer.push(() => runner.press(timed, { ms: collectingWindow({ devices: 2, phones: 0 }), drain }));
    },
  });
  inputs.poll(() => true);
  const drain = () =>
    new Promise((resolve) => toCapture.push(() => inputs.drain(() => toServer.push(resolve))));
  const runner = new RaceRunner(random);

  /** Plays messages that share a packet. */
  function play(driver, at, ...packet) {
    const stamp = platform === 'win32' ? Math.floor(at - driver.opened) : at;
    const delta = stamp - (driver.stamp ?? stamp);
    const arrives = Math.max(at + 0.05 + random() * 0.25, driver.waiting.at(-1)?.arrives ?? 0);
    driver.stamp = stamp;
    packet.forEach((bytes, index) => {
      driver.waiting.push({ arrives, bytes, delta: index === 0 || platform === 'darwin' ? delta : 0 });
    });
  }

  function runCapture() {
    for (const work of toCapture.splice(0)) work();
    do {
      for (const { name, waiting } of random() < 0.5 ? drivers : drivers.toReversed()) {
        for (let count = 0; count < MESSAGES_A_TURN && waiting[0]?.arrives <= now; count++) {
          const { bytes, delta } = waiting.shift();
          if (bytes[0] === 0x90) firstToArrive ??= name;
          midi.play(name, bytes, delta);
        }
      }
      for (const work of immediates.splice(0)) work();
    } while (immediates.length || drivers.some(({ waiting }) => waiting[0]?.arrives <= now));
  }

  async function run(stalls = {}) {
    const stalled = (from) => now >= from && now < from + STALL_MS;
    const began = now;
    let timersAt = now;
    const waiting = () =>
      drivers.flatMap((driver) => driver.waiting.slice(0, 1).map(({ arrives }) => arrives));
    while (waiting().length || toServer.length || runner.armed) {
      if (now > began + 1000) throw new Error(`No winner: ${JSON.stringify(runner.snapshot.context)}`);
      const resumes = [stalls.capture, stalls.server].filter(stalled).map((from) => from + STALL_MS);
      const idle = stalled(stalls.capture) && !toServer.length && !vi.getTimerCount();
      now = idle
        ? resumes[0]
        : Math.min(now + (resumes.length ? 5 : 1), ...waiting().filter((at) => at > now));
      if (!stalled(stalls.capture)) runCapture();
      if (stalled(stalls.server)) continue;
      // As in Node, timers that are due run before the pipe is read.
      vi.advanceTimersByTime(now - timersAt);
      timersAt = now;
      for (const work of toServer.splice(0)) work();
      await null;
    }
  }

  function strike(driver, at) {
    const pressure = random() < 0.2 ? Math.floor(random() * 12) : 0;
    for (let left = pressure; left > 0; left--)
      play(driver, at - left * 0.2 + random() * 0.05, [0xa0, 60, left]);
    if (random() < 0.3) play(driver, at, [0xa0, 60, 1], [0x90, 60, 100], [0xa0, 60, 2]);
    else play(driver, at, [0x90, 60, 100]);
  }

  async function letGo() {
    now += 80 + random() * 100;
    for (const driver of drivers) play(driver, now + random(), [0x80, 60, 0]);
    await run();
    now += 300 + random() * 3000;
  }

  return {
    async buzzerCheck() {
      for (const driver of drivers) strike(driver, now + 3 + random());
      await run();
      await letGo();
    },

    async race(gapMs) {
      runner.send({ type: 'arm', at: now, field: PORTS });
      const [first, second] = random() < 0.5 ? drivers : drivers.toReversed();
      const at = now + 3 + random();
      strike(first, at);
      strike(second, at + gapMs);
      firstToArrive = null;
      const stall = () => (random() < 0.5 ? at - 3 + random() * 8 : undefined);
      await run({ capture: stall(), server: stall() });
      const outcome = { first: first.name, firstToArrive, ...runner.snapshot.context.order[0] };
      runner.send({ type: 'clear' });
      await letGo();
      return outcome;
    },
  };
}
