import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import type { Command } from '../../../show/wire/commands.ts';
import { messageOf, Refusal } from '../../../show/wire/refusal.ts';
import type { OscSettings } from '../../../show/wire/remote.ts';
import { isLoopback } from '../net/origin.ts';
import { RateLimiter } from '../net/rate-limiter.ts';
import type { Parts } from '../parts.ts';
import { type OscMessage, readPacket, writeMessage } from './osc-codec.ts';

const MOST_BYTES = 8192;
const MOST_IN_A_BUNDLE = 16;
/** Our own replies and events. Answering them could set two machines talking for ever. */
const OUTGOING = /^\/watchword\/(ok|error|cue|state)(\/|$)/;

export async function takeCommands(parts: Parts<'network' | 'send' | 'show'>, { port, lan }: OscSettings) {
  const socket = createSocket('udp4');
  const trusted = new RateLimiter(200, 200);
  const refusals = new RateLimiter(50, 10);

  async function obey(message: OscMessage, local: boolean): Promise<Buffer | null> {
    if (OUTGOING.test(message.address)) return null;
    const keyed = parts.network.isKey(String(message.args[0]));
    if (!keyed && !local)
      throw new Refusal(401, 'From another computer, the first argument must be the key.');
    if (!trusted.take()) throw new Refusal(429, 'Too many messages at once. Slow down.');
    const command = toCommand(message.address, message.args.slice(keyed ? 1 : 0));
    if (!command) return null;
    await parts.send(command);
    return writeMessage('/watchword/ok', parts.show.state().revision);
  }

  let open = true;
  socket.on('message', async (bytes, sender) => {
    const reply = (packet: Buffer | null) =>
      packet && open && sender.port && socket.send(packet, sender.port, sender.address);
    try {
      if (bytes.length > MOST_BYTES) throw new Refusal(413, 'An OSC packet can be 8 KB at most.');
      const messages = readPacket(bytes);
      if (messages.length > MOST_IN_A_BUNDLE)
        throw new Refusal(413, `A bundle can hold ${MOST_IN_A_BUNDLE} messages at most.`);
      for (const message of messages) reply(await obey(message, isLoopback(sender.address)));
    } catch (error) {
      const status = error instanceof Refusal ? error.status : 500;
      if (refusals.take()) reply(writeMessage('/watchword/error', status, messageOf(error)));
    }
  });
  await once(socket.bind(port, lan ? '0.0.0.0' : '127.0.0.1'), 'listening').catch((error) => {
    socket.close();
    throw error;
  });
  // A reply that cannot be delivered is the sender's loss alone.
  socket.on('error', () => {});

  function stop() {
    open = false;
    return once(socket.close(), 'close');
  }
  return { port: socket.address().port, stop };
}

/** Fields come as name and value pairs, or as one JSON object. Returns null for a button's release. */
function toCommand(address: string, args: unknown[]): Command | null {
  const [, type, action] = /^\/watchword\/([\w-]+)(?:\/([\w-]+))?$/.exec(address) ?? [];
  if (!type || (action && type !== 'key'))
    throw new Refusal(400, 'Addresses are /watchword/COMMAND or /watchword/key/ACTION.');
  const named = { type, ...(action && { action }) };
  const [first] = args;
  // Desks' buttons send 1 on the press and 0 on the release.
  if (args.length === 1 && typeof first !== 'string') return first ? named : null;
  if (args.length === 1) return { ...parseFields(String(first)), ...named };
  if (args.length % 2)
    throw new Refusal(400, 'Give the fields as name and value pairs, or as one JSON object.');
  const pairs = args.flatMap((name, index) => (index % 2 ? [] : [[String(name), truthOf(args[index + 1])]]));
  return { ...Object.fromEntries(pairs), ...named };
}

/** Many desks cannot send OSC's own true and false. */
const truthOf = (value: unknown) => (value === 'true' || value === 'false' ? value === 'true' : value);

function parseFields(text: string): object {
  try {
    if (text.trimStart().startsWith('{')) return JSON.parse(text);
  } catch {
    // Refused below.
  }
  throw new Refusal(400, 'A lone text argument must be a JSON object of fields.');
}
