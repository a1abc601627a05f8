import { createSocket } from 'node:dgram';
import type { Cue } from '../../../show/wire/cues.ts';
import { messageOf } from '../../../show/wire/refusal.ts';
import type { OscSettings } from '../../../show/wire/remote.ts';
import type { Parts } from '../parts.ts';
import { writeMessage } from './osc-codec.ts';

/** Tells a lighting desk what is happening. No word is ever sent. Returns the function that stops it. */
export function sendEvents(
  parts: Parts<'events' | 'notify' | 'show'>,
  { toHost, toPort }: OscSettings,
): () => void {
  const socket = createSocket('udp4');
  // A send that fails tells only its callback.
  const report = (error: Error | null) =>
    error && parts.notify('osc', 'warning', `OSC events cannot reach ${toHost}: ${messageOf(error)}`);
  // Lighting networks are often addressed by broadcast.
  socket.on('error', report).on('listening', () => socket.setBroadcast(true));
  const send = (address: string, ...values: (string | number)[]) =>
    socket.send(writeMessage(address, ...values), toPort, toHost, report);

  const onCues = (cues: Cue[]) => {
    for (const { name, team } of cues) send(`/watchword/cue/${name}`, ...(team ? [team] : []));
  };
  const told = new Map<string, string | number>();
  const onPublished = () => {
    const { segment, score } = parts.show.state();
    for (const [name, value] of Object.entries({ segment, 'score/a': score.a, 'score/b': score.b })) {
      if (told.get(name) !== value) send(`/watchword/state/${name}`, value);
      told.set(name, value);
    }
  };
  parts.events.on('cues', onCues).on('published', onPublished);
  return () => {
    parts.events.off('cues', onCues).off('published', onPublished);
    socket.close();
  };
}
