import type { Link } from '../../show/client/link.ts';
import type { Command } from '../../show/wire/commands.ts';
import { messageOf } from '../../show/wire/refusal.ts';
import { hint } from './KeyHint.tsx';

/** A refusal is shown over the page. Resolves to whether the command was taken. */
export const sendOrHint = (link: Link, command: Command): Promise<boolean> =>
  link.send(command).then(
    () => true,
    (error) => {
      hint(messageOf(error));
      return false;
    },
  );
