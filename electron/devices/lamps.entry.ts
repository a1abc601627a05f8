import { loadMidi } from './midi-library.ts';
import { MidiOutputs } from './midi-outputs.ts';
import { type LampsReport, POLL_MS, type ToLamps } from './protocol.ts';
import { serveParent } from './supervised.ts';

// Sends MIDI. A send can block for ever, so it is kept away from the process that reads the buzzers.

const outputs = new MidiOutputs(await loadMidi(), process.platform);
const parent = serveParent<ToLamps, LampsReport>(() => outputs.configure([]));

parent.listen((message) => {
  if (message.t === 'configure') outputs.configure(message.ports);
  else if (message.t === 'repaint') outputs.repaint(message.port, message.control);
  else outputs.send(message.port, message.bytes);
});
setInterval(() => {
  outputs.poll();
  parent.send({ t: 'report', failures: outputs.failures });
}, POLL_MS);
