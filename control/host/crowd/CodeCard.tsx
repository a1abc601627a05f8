import { useState } from 'preact/hooks';
import type { Joining } from '../../../show/wire/phones.ts';
import { Card, Labelled } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { QrCode } from '../phones/QrCode.tsx';
import type { CrowdProps } from './props.ts';

function WifiForm({ desk, send }: CrowdProps) {
  const [wifi, setWifi] = useState(desk.wifi ?? { name: '', password: '' });
  const field = (label: string, part: 'name' | 'password', most: number) => (
    <Labelled label={label}>
      <input
        maxLength={most}
        autocomplete="off"
        spellcheck={false}
        value={wifi[part]}
        onInput={(event) => setWifi({ ...wifi, [part]: event.currentTarget.value })}
        onChange={() => send({ type: 'crowd-wifi', wifi: wifi.name ? wifi : null })}
      />
    </Labelled>
  );
  return (
    <>
      <div class="line">
        {field('Wi-Fi name', 'name', 32)}
        {field('Wi-Fi password', 'password', 63)}
      </div>
      <p class="soft">With a name here, the stage shows the Wi-Fi’s code too. The stream never does.</p>
    </>
  );
}

export function CodeCard({
  view,
  joining,
  ...props
}: CrowdProps & Pick<PageProps, 'view'> & { joining: Joining }) {
  const address = joining.addresses?.crowd;
  const toggle = view.offers['crowd-code']?.command;
  return (
    <Card
      title="The code"
      aside={
        address && (
          <button type="button" disabled={!toggle} onClick={() => toggle && props.send(toggle)}>
            {toggle?.board === null ? 'Take it off the stage' : 'Put it on the stage'}
          </button>
        )
      }
    >
      {address ? (
        <div class="crowd-code">
          <QrCode text={address} label="QR code for the audience" />
          <div class="stack">
            <p class="soft">The stage shows it by itself before a game.</p>
            <code class="soft">{address}</code>
          </div>
        </div>
      ) : joining.open ? (
        <p class="problem">
          This computer is on no network, so there is no code. Join the Wi-Fi that the phones will use.
        </p>
      ) : (
        <p class="problem">
          Phones cannot join, so there is no code.{' '}
          <button type="button" onClick={() => props.send({ type: 'phones', on: true })}>
            Let phones join
          </button>
        </p>
      )}
      <WifiForm {...props} />
    </Card>
  );
}
