import { createSocket, type RemoteInfo } from 'node:dgram';
import { once } from 'node:events';
import { messageOf, Refusal } from '../../../show/wire/refusal.ts';
import type { OscSettings } from '../../../show/wire/remote.ts';
import { FLOOD } from '../net/message.ts';
import { isLoopback } from '../net/origin.ts';
import { RateLimiter } from '../net/rate-limiter.ts';
import type { Parts } from '../parts.ts';
import { type OscMessage, readPacket, writeMessage } from './osc-codec.ts';
import { toCommand } from './osc-command.ts';

const MOST_BYTES = 8192;
const MOST_IN_A_BUNDLE = 16;
const MOST_SECONDS_AHEAD = 60;
const MOST_WAITING = 64;
/** Our own replies and events. Answering them could set two machines talking for ever. */
const OUTGOING = /^\/watchword\/(ok|error|cue|state)(\/|$)/;

function withinLimits(bytes: Buffer): OscMessage[] {
  if (bytes.length > MOST_BYTES) throw new Refusal(413, 'An OSC packet can be 8 KB at most.');
  const messages = readPacket(bytes);
  if (messages.length > MOST_IN_A_BUNDLE)
    throw new Refusal(413, `A bundle can hold ${MOST_IN_A_BUNDLE} messages at most.`);
  return messages;
}

export async function takeCommands(
  parts: Parts<'commandTypes' | 'network' | 'send' | 'show'>,
  { port, lan }: OscSettings,
) {
  const socket = createSocket('udp4');
  const trusted = new RateLimiter(200, 200);
  const refusals = new RateLimiter(50, 10);

  async function obey(message: OscMessage, local: boolean): Promise<Buffer | null> {
    if (OUTGOING.test(message.address)) return null;
    const keyed = parts.network.isKey(String(message.args[0]));
    if (!keyed && !local)
      throw new Refusal(401, 'From another computer, the first argument must be the key.');
    if (!trusted.take()) throw new Refusal(429, FLOOD);
    const command = toCommand(message.address, message.args.slice(keyed ? 1 : 0), parts.commandTypes());
    if (!command) return null;
    await parts.send(command);
    return writeMessage('/watchword/ok', parts.show.state().revision);
  }

  let open = true;
  const waiting = new Set<NodeJS.Timeout>();

  async function answer(sender: RemoteInfo, read: () => OscMessage[]): Promise<void> {
    const reply = (packet: Buffer | null) =>
      packet && open && sender.port && socket.send(packet, sender.port, sender.address);
    try {
      for (const message of read()) reply(await obey(message, isLoopback(sender.address)));
    } catch (error) {
      const status = error instanceof Refusal ? error.status : 500;
      if (refusals.take()) reply(writeMessage('/watchword/error', status, messageOf(error)));
    }
  }

  /** Puts by the messages whose time has not come, and returns the rest. */
  function schedule(messages: OscMessage[], sender: RemoteInfo): OscMessage[] {
    // With no internet to set it by, another computer's clock may be minutes out.
    if (!isLoopback(sender.address)) return messages;
    const now = Date.now();
    const times = new Set(messages.map(({ due }) => due).filter((due) => due > now));
    if (Math.max(...times) - now > MOST_SECONDS_AHEAD * 1000)
      throw new Refusal(400, `A time tag can be ${MOST_SECONDS_AHEAD} seconds ahead at most.`);
    if (waiting.size + times.size > MOST_WAITING)
      throw new Refusal(429, `At most ${MOST_WAITING} bundles can wait for their time.`);
    for (const time of times) {
      const timer = setTimeout(() => {
        waiting.delete(timer);
        void answer(sender, () => messages.filter(({ due }) => due === time));
      }, time - now);
      waiting.add(timer);
    }
    return messages.filter(({ due }) => due <= now);
  }

  socket.on('message', (bytes, sender) => answer(sender, () => schedule(withinLimits(bytes), sender)));
  await once(socket.bind(port, lan ? '0.0.0.0' : '127.0.0.1'), 'listening').catch((error) => {
    socket.close();
    throw error;
  });
  // A reply that cannot be delivered is the sender's loss alone.
  socket.on('error', () => {});

  function stop() {
    open = false;
    for (const timer of waiting) clearTimeout(timer);
    return once(socket.close(), 'close');
  }
  return { port: socket.address().port, stop };
}
