import type { BuzzerPanel } from '../../../show/wire/buzzer-panel.ts';
import type { Command } from '../../../show/wire/commands.ts';

/** What each card of the Buzzers page is given. */
export interface PartProps {
  panel: BuzzerPanel;
  /** A refusal is shown at the top of the page. */
  send(command: Command): void;
}
