import type { BuzzerPanel } from '../../../show/wire/buzzer-panel.ts';
import type { Check } from '../../../show/wire/feeds.ts';
import type { Fault } from '../../devices/device.ts';
import type { Parts } from '../parts.ts';

const FINDINGS: Record<string, string> = {
  stuck: 'is stuck down',
  bouncing: 'bounces',
  doubled: 'also sets off another',
};

function preflight(panel: BuzzerPanel, [fault]: Fault[]): Check {
  if (fault) return { ok: false, text: fault.text, remedy: fault.remedy };
  const lines = [...panel.players, ...panel.hostButtons];
  for (const { name, finding } of lines) {
    const trouble = finding && FINDINGS[finding];
    if (!trouble) continue;
    const remedy = 'Assign another button on the Buzzers page, or run the check again.';
    return { ok: false, text: `The button for ${name} ${trouble}.`, remedy };
  }
  const count = lines.filter(({ buttons }) => buttons.length).length;
  if (!count) return { ok: true, text: 'No buzzers are assigned. Every game can be played without them.' };
  return { ok: true, text: count === 1 ? 'One buzzer is assigned.' : `${count} buzzers are assigned.` };
}

/** Tells the host of each fault once, and again when it is over. */
export class Health {
  private standing: Fault[] = [];

  constructor(private readonly parts: Parts<'check' | 'clearNotice' | 'notify'>) {}

  report(panel: BuzzerPanel, faults: Fault[]): void {
    const absentFrom = (list: Fault[]) => (fault: Fault) => !list.some(({ id }) => id === fault.id);
    for (const { id, text, remedy } of faults.filter(absentFrom(this.standing))) {
      this.parts.notify(`buzzers-${id}`, 'warning', `${text} ${remedy}`);
    }
    for (const { id } of this.standing.filter(absentFrom(faults))) {
      this.parts.clearNotice(`buzzers-${id}`);
      const back = panel.devices.find(({ name, state }) => id === `missing-${name}` && state === 'open');
      if (back) this.parts.notify('buzzers-back', 'info', `“${back.name}” is back, with its buzzers.`);
      // It is over in a moment, so the warning alone would never be read.
      if (id === 'capture') {
        this.parts.notify('buzzers-back', 'info', 'The buzzer reader stopped and has been started again.');
      }
    }
    this.standing = faults;
    this.parts.check('buzzers', preflight(panel, faults));
  }
}
