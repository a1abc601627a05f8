import * as z from 'zod';

const messageSchema = z.discriminatedUnion('t', [
  z.object({ t: z.literal('command'), id: z.number(), command: z.unknown() }),
  z.object({ t: z.literal('ping'), sent: z.number() }),
]);

export const FLOOD = 'Too many messages at once. Slow down.';
export const UNREADABLE = 'That is not a message that the show understands.';

/** What a page has sent on its socket, or null. */
export function readMessage(text: string): z.infer<typeof messageSchema> | null {
  try {
    return messageSchema.parse(JSON.parse(text));
  } catch {
    return null;
  }
}
