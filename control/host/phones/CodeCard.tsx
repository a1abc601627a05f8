import { useState } from 'preact/hooks';
import type { Joining } from '../../../show/wire/phones.ts';
import { copyText } from '../../ui/copy-text.ts';
import { Card } from '../../ui/parts.tsx';
import { QrCode } from './QrCode.tsx';

interface Props {
  joining: Joining;
  inEvening: boolean;
  /** `joined` is left out for a code that many will scan. */
  showing: { name: string; address: string | undefined; joined?: boolean } | null;
}

function Steps({ joining, inEvening }: Omit<Props, 'showing'>) {
  if (joining.publicUrl) {
    return (
      <ol class="joining-steps">
        <li>Players join from anywhere, through {new URL(joining.publicUrl).host}.</li>
        <li>
          {inEvening
            ? 'Show the code for everyone, and send its link to the players. Each taps their name.'
            : 'Show each person’s code, and send its link to them alone.'}
        </li>
        <li>“Let phones join” does not shut them out. “Revoke” does.</li>
      </ol>
    );
  }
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

function CopyLink({ address }: { address: string }) {
  const [copied, setCopied] = useState<boolean | null>(null);
  return (
    <button type="button" aria-live="polite" onClick={() => setCopied(copyText(address))}>
      {copied === null ? 'Copy the link' : copied ? '✓ Copied' : 'The browser refused to copy it'}
    </button>
  );
}

/** One code at a time, so that a camera cannot catch a neighbour's. */
export function CodeCard({ joining, inEvening, showing }: Props) {
  const address = joining.addresses && showing?.address;
  if (!showing || !address) {
    return (
      <Card title="How phones join">
        <Steps joining={joining} inEvening={inEvening} />
        {!joining.publicUrl && (
          <p class="soft">
            If a code opens nothing, the Wi-Fi may keep its guests apart. Use a phone’s hotspot or a travel
            router instead, and turn off mobile data on the players’ phones.
          </p>
        )}
        {joining.guestUrl && (
          <p class="soft">
            The tunnel or proxy must lead to <code>{joining.guestUrl}</code>, and to no other port.
          </p>
        )}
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
      <div class="code-link">
        <code class="soft">{address}</code>
        {joining.publicUrl && <CopyLink key={address} address={address} />}
      </div>
    </Card>
  );
}
