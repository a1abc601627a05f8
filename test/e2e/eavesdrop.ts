import { statSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/folders.ts';

export const lengthOf = (name) => (statSync(join(ROOT, `dist/sounds/${name}.wav`)).size - 44) / 4;
export const PART = 64_000;

/** Notes each sound that the page starts, and puts a meter on what goes to the loudspeakers. */
function eavesdrop() {
  window.started = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (at) {
    if (this.context instanceof AudioContext) window.started.push({ length: this.buffer.length, at });
    start.call(this, at);
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode && this.context instanceof AudioContext) {
      window.meter = connect.call(this, new AnalyserNode(this.context, { fftSize: 32_768 }));
    }
    return connect.call(this, target);
  };
}

/** Opens a page whose sound can be examined. */
export async function eavesdropOn(context, address) {
  const page = await context.newPage();
  await page.addInitScript(eavesdrop);
  await page.goto(address);
  const started = () => page.evaluate(() => window.started);
  return Object.assign(page, {
    /** Sounds are told apart by their lengths. */
    times: async (name) => (await started()).filter(({ length }) => length === lengthOf(name)).length,
    effects: async () => (await started()).filter(({ length }) => length !== PART),
    parts: async () => (await started()).filter(({ length }) => length === PART),
    /** The highest sample of the last second. */
    peak: () =>
      page.evaluate(() => {
        const samples = new Float32Array(32_768);
        window.meter?.getFloatTimeDomainData(samples);
        return Math.max(...samples.map(Math.abs));
      }),
  });
}
