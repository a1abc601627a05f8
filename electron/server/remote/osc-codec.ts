import { fromBuffer, type OscArgOutputOrArray, type OscPacketOutput, timetagToDate, toBuffer } from 'osc-min';
import { Refusal } from '../../../show/wire/refusal.ts';

export interface OscMessage {
  address: string;
  args: unknown[];
  /** When its bundle is for, as a `Date.now()`. Long past if it is for now. */
  due: number;
}

function plainValue(arg: OscArgOutputOrArray): unknown {
  if (arg.type === 'array') return arg.value.map(plainValue);
  if (arg.type === 'bigint') return Number(arg.value);
  // An impulse is a button's press.
  return arg.type === 'bang' ? true : arg.value;
}

function flatten(packet: OscPacketOutput, due = 0): OscMessage[] {
  if (packet.oscType === 'message')
    return [{ address: packet.address, args: packet.args.map(plainValue), due }];
  const inner = Math.max(due, timetagToDate(packet.timetag).getTime());
  return packet.elements.flatMap((element) => flatten(element, inner));
}

export function readPacket(bytes: Buffer): OscMessage[] {
  try {
    // Home-made senders often leave the last string unpadded.
    const messages = flatten(fromBuffer(Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4)));
    if (messages.length) return messages;
  } catch {
    // Refused below.
  }
  throw new Refusal(400, 'That is not an OSC packet with a message in it.');
}

export function writeMessage(address: string, ...values: (string | number)[]): Buffer {
  const args = values.map((value) =>
    typeof value === 'string' ? { type: 'string' as const, value } : { type: 'integer' as const, value },
  );
  const { buffer, byteOffset, byteLength } = toBuffer({ address, args });
  return Buffer.from(buffer, byteOffset, byteLength);
}
