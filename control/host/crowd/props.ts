import type { Command } from '../../../show/wire/commands.ts';
import type { CrowdDesk } from '../../../show/wire/crowd.ts';

export interface CrowdProps {
  desk: CrowdDesk;
  /** Resolves to whether the command was taken. */
  send(command: Command): Promise<boolean>;
}
