import type { Input } from 'midi';
import { PortClock } from '../../show/rounds/race/port-clock.ts';
import { listPorts, type MidiLibrary, openPort } from './midi-library.ts';
import { PortNames, stableName } from './port-names.ts';
import type { MidiMessage, PortStates } from './protocol.ts';

/** Note off, note on, control change and program change. */
const WANTED = new Set([0x80, 0x90, 0xb0, 0xc0]);
const FLOOD_PER_SECOND = 2000;
/** A loop turn delivers about 1,000 messages, so this many empty any backlog, and end even in a flood. */
const MOST_TURNS = 20;

interface OpenPort {
  input: Input;
  plug: string;
  /** Messages since `since`. */
  received: number;
  since: number;
  flooded: boolean;
}

export interface InputOptions {
  platform: NodeJS.Platform;
  now(): number;
  /** Runs after the loop has delivered what is waiting. */
  nextTurn(work: () => void): void;
  deliver(messages: MidiMessage[]): void;
}

/** Keeps the wanted MIDI inputs open, and passes on their messages with the times they were played. */
export class MidiInputs {
  private readonly names: PortNames;
  private readonly open = new Map<string, OpenPort>();
  /**
   * On Windows, closing an unplugged input can throw inside the library, where nothing can catch it. That would
   * end this process and leave every other buzzer unheard, so they are kept until one is in the way.
   */
  private readonly unplugged = new Map<Input, string>();
  private queue: { device: string; bytes: number[]; reading: number; clock: PortClock }[] = [];
  private received = 0;

  constructor(
    private readonly library: MidiLibrary | null,
    private readonly options: InputOptions,
  ) {
    this.names = new PortNames((name) => stableName(name, options.platform));
  }

  /** There are no plug events, so this is called each second. Null means no MIDI system. */
  poll(wanted: (name: string) => boolean): PortStates | null {
    const listed = listPorts(this.library?.Input);
    const ports = this.names.update(listed ?? []);
    for (const [name, { input, plug }] of this.open) {
      const plugged = ports.some((port) => port.plug === plug);
      if (plugged && wanted(name)) continue;
      // A closed input that is opened again stays deaf, so a returning port gets a new one.
      if (plugged || this.options.platform !== 'win32') input.destroy();
      else this.unplugged.set(input.removeAllListeners(), name);
      this.open.delete(name);
    }
    const states: PortStates = {};
    for (const { name, index, plug } of ports) {
      const port = wanted(name) && (this.open.get(name) ?? this.connect(name, index, plug));
      if (port) states[name] = this.isFlooded(port) ? 'flooded' : 'open';
      else states[name] = wanted(name) ? 'busy' : 'idle';
    }
    return listed && states;
  }

  /** Waits until every port is empty, so that a press on one is not overtaken by a later one on another. */
  drain(done?: () => void, turn = 0): void {
    const before = this.received;
    this.options.nextTurn(() => {
      if (turn === 0 || (this.received > before && turn < MOST_TURNS)) return this.drain(done, turn + 1);
      const messages = this.queue.map(({ clock, reading, ...rest }) => ({
        ...rest,
        at: reading + clock.offset,
      }));
      this.queue = [];
      if (messages.length) this.options.deliver(messages);
      done?.();
    });
  }

  private connect(device: string, index: number, plug: string): OpenPort | null {
    const { library, options } = this;
    const tryToOpen = () => library && openPort(() => new library.Input(), index);
    const input = tryToOpen() ?? (this.closeUnplugged(device) ? tryToOpen() : null);
    if (!input) return null;
    const port = { input, plug, received: 0, since: options.now(), flooded: false };
    const clock = new PortClock(options.platform === 'darwin');
    // A throw in here would abort the process, so it does nothing but stamp and queue.
    input.on('message', (deltaSeconds, bytes) => {
      const reading = clock.read(deltaSeconds * 1000, options.now());
      port.received++;
      this.received++;
      if (!WANTED.has((bytes[0] ?? 0) & 0xf0)) return;
      if (this.queue.push({ device, bytes, reading, clock }) === 1) this.drain();
    });
    this.open.set(device, port);
    return port;
  }

  /** Returns whether there was one of this name, or of its twin's. */
  private closeUnplugged(device: string): boolean {
    const unit = (name: string) => name.replace(/ #\d+$/, '');
    const inTheWay = [...this.unplugged].filter(([, name]) => unit(name) === unit(device));
    for (const [input] of inTheWay) {
      this.unplugged.delete(input);
      input.destroy();
    }
    return inTheWay.length > 0;
  }

  private isFlooded(port: OpenPort): boolean {
    const now = this.options.now();
    const seconds = (now - port.since) / 1000;
    if (seconds >= 0.5)
      Object.assign(port, { flooded: port.received / seconds > FLOOD_PER_SECOND, received: 0, since: now });
    return port.flooded;
  }
}
