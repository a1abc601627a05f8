import * as z from 'zod';
import { GUEST_SCREENS, type Joining, type Network, PHONE_SCREENS } from '../../../show/wire/phones.ts';
import { messageOf, Refusal } from '../../../show/wire/refusal.ts';
import { isSeat } from '../../../show/wire/terms.ts';
import type { Parts } from '../parts.ts';
import type { Store } from '../storage/store.ts';
import { chooseNetwork, findNetworks } from './networks.ts';

/** The laptop may join the venue's Wi-Fi after the switch is turned on. */
const LOOK_AGAIN_MS = 4000;

const schema = z.object({
  open: z.boolean().catch(false),
  network: z.object({ name: z.string(), address: z.string() }).nullable().catch(null),
});

/** Whether phones may join, and at which addresses. */
export class LanAccess {
  joining: Joining = { open: false, networks: [], chosen: null, addresses: null };

  private readonly saved: Store<{ open: boolean; network: Network | null }>;
  private open = false;
  private timer: NodeJS.Timeout | undefined;
  private turning: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly parts: Parts<
      'clearNotice' | 'command' | 'network' | 'notify' | 'onClose' | 'options' | 'show' | 'store'
    >,
    private readonly changed: () => void,
  ) {
    this.saved = parts.store('phones', { migrations: [], schema, initial: { open: false, network: null } });
    parts.command('phones', {
      fields: z.object({ on: z.boolean().optional() }),
      run: async ({ on = !this.open }) => {
        await this.turn(on);
        this.saved.set({ ...this.saved.value, open: on });
      },
    });
    parts.command('phones-network', {
      fields: z.object({ address: z.string().max(100) }),
      run: ({ address }) => this.choose(address),
    });
    parts.command('revoke', {
      fields: z.object({ screen: z.enum(PHONE_SCREENS) }),
      run: ({ screen }) => {
        parts.network.revoke(screen);
        this.look();
      },
    });
    parts.onClose(() => clearInterval(this.timer));
  }

  /** `--lan` lets phones in for this run only; the host's switch is remembered. */
  async restore(): Promise<void> {
    if (!this.parts.options.lan && !this.saved.value.open) return this.look();
    await this.turn(true).catch((error) => this.parts.notify('phones', 'warning', messageOf(error)));
  }

  /** One change at a time, so that a quick on and off cannot end in the wrong order. */
  private turn(open: boolean): Promise<void> {
    const turned = this.turning.then(async () => {
      try {
        await this.parts.network.openToLan(open);
        this.open = open;
        this.parts.clearNotice('phones');
      } catch (error) {
        throw new Refusal(409, `Phones could not be ${open ? 'let in' : 'shut out'}: ${messageOf(error)}`);
      } finally {
        clearInterval(this.timer);
        if (this.open) this.timer = setInterval(() => this.look(), LOOK_AGAIN_MS).unref();
        this.look();
      }
    });
    this.turning = turned.catch(() => {});
    return turned;
  }

  private choose(address: string): void {
    const network = findNetworks().find((candidate) => candidate.address === address);
    if (!network) throw new Refusal(409, `${address} is not one of this computer's network addresses.`);
    this.saved.set({ ...this.saved.value, network });
    this.look();
  }

  look(): void {
    const networks = this.open ? findNetworks() : [];
    const chosen = chooseNetwork(networks, this.saved.value.network)?.address ?? null;
    const before = this.joining.chosen;
    if (before && chosen && before !== chosen && !networks.some(({ address }) => address === before)) {
      const text = "This computer's network address has changed. Phones must scan their codes again.";
      this.parts.notify('phones', 'warning', text);
    }
    const { network, options, show } = this.parts;
    // In an evening people have codes of their own, so a seat's code stays at the seat.
    const { inEvening } = show.order();
    const { publicUrl } = options;
    const screens = chosen ? [...GUEST_SCREENS, 'givers' as const] : publicUrl ? GUEST_SCREENS : null;
    const addresses =
      screens &&
      Object.fromEntries(
        screens.map((screen) => [
          screen,
          isSeat(screen) && !inEvening
            ? network.phoneAddress(screen, chosen ?? '')
            : network.address(screen, chosen ?? ''),
        ]),
      );
    this.joining = {
      open: this.open,
      networks,
      chosen,
      addresses: addresses as Joining['addresses'],
      publicUrl,
      guestUrl: network.guestUrl(),
    };
    this.changed();
  }
}
