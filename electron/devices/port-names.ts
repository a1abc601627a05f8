/** The ports that the MIDI library makes for this very program on Linux. */
const OUR_OWN = /^RtMidi (In|Out)put Client:RtMidi (In|Out)put$/;

/** A port's name without the numbers that change when it is plugged in again. */
export function stableName(name: string, platform: NodeJS.Platform): string {
  if (platform === 'linux') return name.replace(/ \d+:\d+$/, '');
  if (platform === 'win32') return name.replace(/(^|\()\d+- /, '$1');
  return name;
}

/** The same for a device's input and its output, which some systems name differently. */
export const pairingName = (name: string): string =>
  name.replace(/MIDI(IN|OUT)/, 'MIDI').replace(/ (in|out)(put)?\b/gi, '');

export interface Port {
  /** What assignments are stored under. The second of two identical units ends in ` #2`. */
  name: string;
  /** Where it stands in the list just given. Never kept. */
  index: number;
  /** Changes whenever a connection to the port may have been broken. */
  plug: string;
}

/** Gives ports names that last. A twin keeps its name while the other is unplugged. */
export class PortNames {
  private known: Port[] = [];

  constructor(private readonly stable: (listed: string) => string) {}

  update(listed: string[]): Port[] {
    const found = listed.map((raw, index) => {
      const countSame = (names: string[]) => names.filter((other) => other === raw).length;
      const plug = `${raw} ${countSame(listed.slice(0, index))}/${countSame(listed)}`;
      return {
        base: this.stable(raw),
        index,
        plug,
        kept: this.known.find((port) => port.plug === plug)?.name,
      };
    });
    const taken = new Set(found.map(({ kept }) => kept));
    this.known = found
      .filter(({ base }) => !OUR_OWN.test(base))
      .map(({ base, index, plug, kept }) => {
        let name = kept ?? base;
        for (let twin = 2; !kept && taken.has(name); twin++) name = `${base} #${twin}`;
        taken.add(name);
        return { name, index, plug };
      });
    return this.known;
  }
}
