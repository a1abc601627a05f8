import { decode, encode } from 'node-osc';
import { Refusal } from '../../../show/wire/refusal.ts';

export interface OscMessage {
  address: string;
  args: unknown[];
}

interface Packet {
  address?: string;
  args?: { value: unknown }[];
  elements?: Packet[];
}

const flatten = ({ address = '', args = [], elements }: Packet): OscMessage[] =>
  elements ? elements.flatMap(flatten) : [{ address, args: args.map(({ value }) => value) }];

export function readPacket(bytes: Buffer): OscMessage[] {
  try {
    return flatten(decode(bytes));
  } catch {
    throw new Refusal(400, 'That is not an OSC packet.');
  }
}

export function writeMessage(address: string, ...values: (string | number)[]): Buffer {
  const args = values.map((value) => ({ type: typeof value === 'string' ? 's' : 'i', value }));
  return encode({ oscType: 'message', address, args });
}
