import { type DeviceLine, LAMP_PROFILES, type PortState } from '../../../show/wire/buzzer-panel.ts';
import { Card, Labelled } from '../../ui/parts.tsx';
import { OutputOptions } from './OutputOptions.tsx';
import type { PartProps } from './part.ts';

const STATES: Record<PortState, [tone: string, words: string]> = {
  open: ['good', 'Listening'],
  idle: ['', 'Not assigned'],
  busy: ['bad', 'Busy'],
  flooded: ['warn', 'Flooding'],
  missing: ['bad', 'Not connected'],
};
const HINTS = {
  off: 'Looking for devices…',
  starting: 'Looking for devices…',
  running: 'A device appears here when it is plugged in; a gamepad, once it is pressed.',
  unavailable: 'This computer has no MIDI system. Keys, gamepads and phones still work.',
};
const FLOORS = { 1: 'Any touch', 20: 'A light hit', 45: 'A firm hit', 80: 'A hard hit' };

function LampChoice({ panel, send, device: { name, lamps } }: PartProps & { device: DeviceLine }) {
  if (!lamps) return null;
  const choose = (change: object) => send({ type: 'buzzer-lamps', device: name, ...lamps, ...change });
  return (
    <div class="pair">
      <select
        aria-label={`Lamps of ${name}`}
        value={lamps.profile}
        onChange={(event) => choose({ profile: event.currentTarget.value })}
      >
        {Object.entries(LAMP_PROFILES).map(([profile, label]) => (
          <option key={profile} value={profile}>
            {label}
          </option>
        ))}
      </select>
      {lamps.profile !== 'none' && (
        <select
          aria-label={`Lamp output of ${name}`}
          value={lamps.port ?? ''}
          onChange={(event) => choose({ port: event.currentTarget.value || null })}
        >
          <OutputOptions none="Its own output" outputs={panel.outputs} chosen={lamps.port} />
        </select>
      )}
    </div>
  );
}

export function DevicesCard({ panel, send }: PartProps) {
  const anyMidi = panel.devices.some(({ kind }) => kind === 'midi');
  const floors = { [panel.velocityFloor]: `Velocity ${panel.velocityFloor}`, ...FLOORS };
  return (
    <Card title="Devices and lamps">
      <ul class="devices">
        {panel.devices.map((device) => (
          <li key={device.kind + device.name}>
            <p>
              <span>{device.name}</span>
              <span class={`tag ${STATES[device.state][0]}`}>{STATES[device.state][1]}</span>
            </p>
            <LampChoice panel={panel} send={send} device={device} />
          </li>
        ))}
      </ul>
      {anyMidi && (
        <Labelled label="The softest press that counts, for drum pads that set each other off">
          <select
            value={panel.velocityFloor}
            onChange={(event) => send({ type: 'buzzer-floor', velocity: Number(event.currentTarget.value) })}
          >
            {Object.entries(floors).map(([velocity, label]) => (
              <option key={velocity} value={velocity}>
                {label}
              </option>
            ))}
          </select>
        </Labelled>
      )}
      <p class="soft">{HINTS[panel.midi]}</p>
      {panel.unreadable.handset && (
        <p class="soft">Buzz! handsets cannot be read here. On Linux they need libusb 1.0.</p>
      )}
    </Card>
  );
}
