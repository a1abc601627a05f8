import type { HIDAsync } from 'node-hid';
import { PortNames } from './port-names.ts';
import type { CaptureConfig, HandsetChange, PortStates } from './protocol.ts';

export type HidLibrary = Pick<typeof import('node-hid'), 'devicesAsync' | 'HIDAsync'>;

const SONY = 0x054c;
const PRODUCTS = [0x0002, 0x1000];
/** A handset's five buttons, in the order of their bits. The four handsets follow one another from byte 2. */
const COLOURS = ['red', 'yellow', 'green', 'orange', 'blue'];

/** Whether a set is being read over USB, is being looked for, could be opened, or cannot be had that way. */
export type HandsetReading = 'direct' | 'soon' | 'possible' | 'none';

/** A browser sees a set as a gamepad too. Chromium, Firefox and Safari each write its name their own way. */
export const isBuzzAsGamepad = (name: string): boolean =>
  /\b0?54c(-| Product: )(0*2|1000)\b|\b(Logitech Buzz|Wbuzz)\b/i.test(name);

/** Sony Buzz! handsets, in sets of four. A control is `HANDSET:COLOUR`. */
export class Handsets {
  private readonly names = new PortNames(() => 'Sony Buzz!');
  private readonly open = new Map<string, { hid: HIDAsync; plug: string }>();
  private paths: string[] = [];

  constructor(
    private readonly library: HidLibrary,
    private readonly now: () => number,
    private readonly deliver: (changes: HandsetChange[]) => void,
  ) {}

  /**
   * Listing USB devices slows their reads, and a press is stamped when it is read. So it is done only when
   * there is a set to find, and never while an open one is in a race. An unplugged set tells of itself.
   */
  mustList({ all, listing, racing, handsets }: Omit<CaptureConfig, 't' | 'ports'>): boolean {
    if (racing && this.open.size && !all) return false;
    return all || listing || Object.keys(handsets).some((name) => !this.open.has(name));
  }

  /** Opening a set lists the devices too, so without `list` none is opened. */
  async poll(wanted: (name: string) => boolean, list = true): Promise<PortStates> {
    if (list) {
      this.paths = (await this.library.devicesAsync()).flatMap(({ vendorId, productId, path }) =>
        vendorId === SONY && PRODUCTS.includes(productId) && path ? [path] : [],
      );
    }
    const { paths } = this;
    const sets = this.names.update(paths);
    for (const [name, { plug }] of this.open) {
      if (!wanted(name) || !sets.some((set) => set.plug === plug)) await this.drop(name);
    }
    const states: PortStates = {};
    for (const { name, index, plug } of sets) {
      if (list && wanted(name) && !this.open.has(name)) await this.connect(name, paths[index] ?? '', plug);
      if (this.open.has(name)) states[name] = 'open';
      else states[name] = wanted(name) ? 'busy' : 'idle';
    }
    return states;
  }

  /** Also keeps wireless handsets awake, so it is called at every poll. */
  async light(lamps: Record<string, boolean[]>): Promise<void> {
    await Promise.allSettled([...this.open].map(([name, { hid }]) => hid.write(lampReport(lamps[name]))));
  }

  private async connect(device: string, path: string, plug: string): Promise<void> {
    const hid = await this.library.HIDAsync.open(path).catch(() => null);
    if (!hid) return;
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
    hid.on('error', () => {
      this.paths = this.paths.filter((other) => other !== path);
      void this.drop(device);
    });
    this.open.set(device, { hid, plug });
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
