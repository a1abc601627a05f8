import type { Joining } from '../../../show/wire/phones.ts';
import { Card } from '../../ui/parts.tsx';
import { QrCode } from './QrCode.tsx';

interface Props {
  joining: Joining;
  inEvening: boolean;
  /** `joined` is left out for a code that many will scan. */
  showing: { name: string; address: string | undefined; joined?: boolean } | null;
}

function Steps({ joining, inEvening }: Omit<Props, 'showing'>) {
  if (joining.open && !joining.chosen) {
    return (
      <p class="problem">
        This computer is on no network. Join the venue’s Wi-Fi or a phone’s hotspot: it needs no internet.
      </p>
    );
  }
  return (
    <ol class="joining-steps">
      <li>Put this computer and the phones on the same Wi-Fi. It needs no internet.</li>
      <li>Turn on “Let phones join”. If the firewall asks, allow Watchword.</li>
      <li>
        {inEvening
          ? 'Show the code for everyone. Each player scans it, and taps their name.'
          : 'Show each person their own code, and nobody else’s. They scan it with their camera.'}
      </li>
      <li>Ask them to turn on Do Not Disturb and turn off auto-lock.</li>
    </ol>
  );
}

/** One code at a time, so that a camera cannot catch a neighbour's. */
export function CodeCard({ joining, inEvening, showing }: Props) {
  const address = joining.addresses && showing?.address;
  if (!showing || !address) {
    return (
      <Card title="How phones join">
        <Steps joining={joining} inEvening={inEvening} />
        <p class="soft">
          If a code opens nothing, the Wi-Fi may keep its guests apart. Use a phone’s hotspot or a travel
          router instead, and turn off mobile data on the players’ phones.
        </p>
      </Card>
    );
  }
  const { joined } = showing;
  return (
    <Card
      title="Scan to join"
      aside={
        joined !== undefined && (
          <span class={joined ? 'tag good' : 'tag'} role="status">
            {joined ? '✓ Connected' : 'Not connected yet'}
          </span>
        )
      }
    >
      <p class="code-for">{showing.name}</p>
      <QrCode text={address} label={`QR code for ${showing.name}`} />
      <code class="soft">{address}</code>
    </Card>
  );
}
