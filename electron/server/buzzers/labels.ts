import type { Button } from '../../../show/wire/buzzer-panel.ts';
import type { Layout } from '../../../show/wire/keyboard-layout.ts';
import { readControl } from '../../devices/midi-control.ts';

/** Linux names a port `Client:Port`, and the second half usually repeats the first. */
function shortName(device: string): string {
  const [client = '', port] = device.split(':');
  return port?.startsWith(client) ? port : device.replace(/ \((STANDARD GAMEPAD )?Vendor: .*?\)/, '');
}

export const keyName = (code: string, layout: Layout = {}) =>
  layout[code] || code.replace(/Key|Digit/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');

/** A button as the host would describe it. */
export function labelOf({ kind, device, control }: Button, layout: Layout): string {
  if (kind === 'keyboard') return `Key ${keyName(control, layout)}`;
  if (kind === 'gamepad') return `Button ${Number(control) + 1} · ${shortName(device)}`;
  if (kind !== 'midi') return `Handset ${control.replace(':', ', ')} · ${device}`;
  const { type, channel, number } = readControl(control);
  const what = { note: 'Note', cc: number === 64 ? 'Pedal' : 'Control' }[type] ?? 'Program';
  return `${what} ${number}${channel > 1 ? `, channel ${channel}` : ''} · ${shortName(device)}`;
}
