import type { HIDAsync } from 'node-hid';
import { PortNames } from './port-names.ts';
import type { HandsetChange, PortStates } from './protocol.ts';

export type HidLibrary = Pick<typeof import('node-hid'), 'devicesAsync' | 'HIDAsync'>;

const SONY = 0x054c;
const PRODUCTS = [0x0002, 0x1000];
/** A handset's five buttons, in the order of their bits. The four handsets follow one another from byte 2. */
const COLOURS = ['red', 'yellow', 'green', 'orange', 'blue'];

/** Sony Buzz! handsets, in sets of four. A control is `HANDSET:COLOUR`. */
export class Handsets {
  private readonly names = new PortNames(() => 'Sony Buzz!');
  private readonly open = new Map<string, { hid: HIDAsync; plug: string }>();

  constructor(
    private readonly library: HidLibrary,
    private readonly now: () => number,
    private readonly deliver: (changes: HandsetChange[]) => void,
  ) {}

  get anyOpen(): boolean {
    return this.open.size > 0;
  }

  async poll(wanted: (name: string) => boolean): Promise<PortStates> {
    const paths = (await this.library.devicesAsync()).flatMap(({ vendorId, productId, path }) =>
      vendorId === SONY && PRODUCTS.includes(productId) && path ? [path] : [],
    );
    const sets = this.names.update(paths);
    for (const [name, { plug }] of this.open) {
      if (!wanted(name) || !sets.some((set) => set.plug === plug)) await this.drop(name);
    }
    const states: PortStates = {};
    for (const { name, index, plug } of sets) {
      if (!wanted(name)) states[name] = 'idle';
      else
        states[name] =
          this.open.has(name) || (await this.connect(name, paths[index] ?? '', plug)) ? 'open' : 'busy';
    }
    return states;
  }

  /** Also keeps wireless handsets awake, so it is called at every poll. */
  async light(lamps: Record<string, boolean[]>): Promise<void> {
    await Promise.allSettled([...this.open].map(([name, { hid }]) => hid.write(lampReport(lamps[name]))));
  }

  private async connect(device: string, path: string, plug: string): Promise<boolean> {
    const hid = await this.library.HIDAsync.open(path).catch(() => null);
    if (!hid) return false;
    let held = 0;
    hid.on('data', (report: Buffer) => {
      if (report.length < 5) return;
      const [bits, at] = [report.readUIntLE(2, 3), this.now()];
      const changes = Array.from({ length: 20 }, (_, bit) => bit)
        .filter((bit) => ((bits ^ held) >> bit) & 1)
        .map((bit) => {
          const control = `${Math.floor(bit / 5) + 1}:${COLOURS[bit % 5]}`;
          return { device, control, down: Boolean((bits >> bit) & 1), at };
        });
      held = bits;
      if (changes.length) this.deliver(changes);
    });
    hid.on('error', () => this.drop(device));
    this.open.set(device, { hid, plug });
    return true;
  }

  private async drop(name: string): Promise<void> {
    const hid = this.open.get(name)?.hid;
    this.open.delete(name);
    await Promise.allSettled([hid?.write(lampReport()), hid?.close()]);
  }
}

/** The report is seven bytes, and node-hid wants a report number before them. */
const lampReport = (lit: boolean[] = []) => [
  0,
  0,
  ...[0, 1, 2, 3].map((handset) => (lit[handset] ? 0xff : 0)),
  0,
  0,
];
