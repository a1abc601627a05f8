import { useRef, useState } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import type { Say } from '../../show/wire/catalogue.ts';
import type { Command } from '../../show/wire/commands.ts';
import { messageOf } from '../../show/wire/refusal.ts';
import { messages } from './messages.ts';

/** Sends one command at a time, so that a double tap is one. `send` resolves to whether it was taken. */
export function useSending(link: Link, say: Say) {
  const [problem, setProblem] = useState<string | null>(null);
  const busy = useRef(false);
  async function send(command: Command): Promise<boolean> {
    if (busy.current) return false;
    busy.current = true;
    setProblem(null);
    try {
      await link.send(command);
      return true;
    } catch (error) {
      setProblem(link.status === 'live' ? messageOf(error) : say(messages.notSent()));
      return false;
    } finally {
      busy.current = false;
    }
  }
  return { problem, send, forget: () => setProblem(null) };
}
