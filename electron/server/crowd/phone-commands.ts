import * as z from 'zod';
import { messages as m } from '../../../show/crowd/messages.ts';
import type { Say } from '../../../show/wire/catalogue.ts';
import { messageOf } from '../../../show/wire/refusal.ts';
import { parseOrRefuse } from '../commands.ts';
import { readMessage, UNREADABLE } from '../net/message.ts';
import type { ChannelHandlers, CrowdChannel, Phone } from './channel.ts';
import type { CrowdFile } from './crowd-file.ts';
import type { CrowdPlayers } from './players.ts';
import { CrowdRefusal } from './refusal.ts';

/** A phone makes up its own key, and keeps it. */
const key = z.string().regex(/^[0-9a-f]{32}$/, 'must be 32 hexadecimal digits');

const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('crowd-resume'), key }),
  z.object({ type: z.literal('crowd-join'), key, name: z.string().optional() }),
  z.object({ type: z.literal('crowd-answer'), text: z.string(), on: z.string().optional() }),
]);
const TYPES: unknown[] = commandSchema.options.map(({ shape }) => shape.type.value);

interface Needs {
  channel: CrowdChannel;
  file: CrowdFile;
  players: CrowdPlayers;
  say(): Say;
  now(): number;
  changed(): void;
}

/** All that the audience's token can do. It never reaches the show's own commands. */
export function phoneHandlers({ channel, file, players, say, now, changed }: Needs): ChannelHandlers {
  const memberOf = (phone: Phone) => (phone.key === null ? undefined : file.crowd.withKey(phone.key));

  function joined(phone: Phone) {
    const member = memberOf(phone);
    if (!member) throw new CrowdRefusal(409, m.joinFirst());
    return member;
  }

  function run(phone: Phone, sent: unknown): void {
    if (!TYPES.includes((sent as { type?: unknown } | null)?.type)) throw new CrowdRefusal(401, m.notYours());
    const command = parseOrRefuse(commandSchema, sent);
    if (command.type === 'crowd-answer') players.guess(() => joined(phone), command.text, command.on);
    // One socket is one person.
    else if (!memberOf(phone)) {
      if (command.type === 'crowd-join') players.join(command.key, command.name);
      phone.key = command.key;
    }
    channel.retell([phone]);
    changed();
  }

  return {
    counted: changed,
    own(phone) {
      const member = memberOf(phone);
      return { t: 'feed', name: 'crowdMe', value: member ? players.me(member) : null };
    },
    receive(phone, text, flooding) {
      const message = readMessage(text);
      const id = message?.t === 'command' ? message.id : 0;
      if (flooding) return phone.send({ t: 'reply', id, error: say()(m.flood()) });
      if (!message) return phone.send({ t: 'reply', id, error: UNREADABLE });
      if (message.t === 'ping') return phone.send({ t: 'pong', sent: message.sent, now: now() });
      try {
        run(phone, message.command);
        phone.send({ t: 'reply', id });
      } catch (error) {
        phone.send({
          t: 'reply',
          id,
          error: error instanceof CrowdRefusal ? say()(error.line) : messageOf(error),
        });
      }
    },
  };
}
