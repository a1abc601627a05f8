import { machineNow } from './device.ts';
import { Handsets } from './handsets.ts';
import { MidiInputs } from './midi-inputs.ts';
import { listPorts, loadMidi } from './midi-library.ts';
import { PortNames, stableName } from './port-names.ts';
import { raisePriority } from './priority.ts';
import {
  type CaptureConfig,
  type FromCapture,
  POLL_MS,
  type PortStates,
  type ToCapture,
} from './protocol.ts';
import { serveParent } from './supervised.ts';

// Reads MIDI and Buzz! handsets. A fault in a native library ends this process, and not the show.

raisePriority();
const [midi, hid] = await Promise.all([loadMidi(), import('node-hid').catch(() => null)]);
const parent = serveParent<ToCapture, FromCapture>(() => handsets?.light({}));
const handsets: Handsets | null =
  hid && new Handsets(hid, machineNow, (changes) => parent.send({ t: 'handsets', changes }));
const inputs = new MidiInputs(midi, {
  platform: process.platform,
  now: machineNow,
  nextTurn: setImmediate,
  deliver: (messages) => parent.send({ t: 'midi', messages }),
});
const outputNames = new PortNames((name) => stableName(name, process.platform));

let config: CaptureConfig | undefined;
let polling = Promise.resolve();

async function pollHandsets(asked: CaptureConfig): Promise<PortStates | null> {
  const wanted = (name: string) => asked.all || name in asked.handsets;
  const states = await handsets?.poll(wanted, handsets.mustList(asked)).catch(() => null);
  void handsets?.light(config?.handsets ?? {});
  return states ?? null;
}

function poll(): void {
  polling = polling.then(async () => {
    if (!config) return;
    const { all, ports } = config;
    parent.send({
      t: 'report',
      all,
      ports: inputs.poll((name) => all || ports.includes(name)),
      outputs: outputNames.update(listPorts(midi?.Output) ?? []).map(({ name }) => name),
      handsets: await pollHandsets(config),
    });
  });
}

const devicesIn = (of?: CaptureConfig) =>
  JSON.stringify(of && [of.all, of.listing, of.ports, Object.keys(of.handsets)]);

parent.listen((message) => {
  if (message.t === 'drain') return inputs.drain(() => parent.send({ t: 'drained', id: message.id }));
  const sameDevices = devicesIn(message) === devicesIn(config);
  config = message;
  if (sameDevices) void handsets?.light(message.handsets);
  else poll();
});
setInterval(poll, POLL_MS);
