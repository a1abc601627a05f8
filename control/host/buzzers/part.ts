import type { BuzzerPanel } from '../../../show/wire/buzzer-panel.ts';
import type { Command } from '../../../show/wire/commands.ts';

/** Awaits these targets' presses. One of the host's keys is not taken unless the host says so. */
export const learn = (targets: string[]): Command => ({ type: 'buzzer-learn', targets, keepHostKeys: true });

/** What each card of the Buzzers page is given. */
export interface PartProps {
  panel: BuzzerPanel;
  /** A refusal is shown at the top of the page. */
  send(command: Command): void;
}
