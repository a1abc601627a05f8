import type { Finding } from '../../../show/wire/buzzer-panel.ts';

export const STUCK_MS = 3000;
/** Two people who are asked to press in turn are never this close: one press has set off both. */
const AS_ONE_MS = 8;

/** Has everyone press once, and finds what is wrong with each button. */
export class BuzzerCheck {
  on = false;
  private findings = new Map<string, Finding>();
  private latest: { target: string; at: number } | null = null;

  start(targets: string[]): void {
    this.on = true;
    this.latest = null;
    this.findings = new Map(targets.map((target) => [target, 'waiting']));
  }

  /** A button that has been changed has not been checked. */
  forget(target: string): void {
    this.findings.delete(target);
  }

  pressed(target: string, at: number): void {
    const other = this.latest;
    const asOne = other && other.target !== target && Math.abs(at - other.at) < AS_ONE_MS;
    if (asOne) this.findings.set(other.target, 'doubled');
    // A clean press clears an earlier finding, so a repair can be tried on the spot.
    this.findings.set(target, asOne ? 'doubled' : 'good');
    this.latest = { target, at };
  }

  found(target: string, finding: 'bouncing' | 'stuck'): void {
    if (this.on) this.findings.set(target, finding);
  }

  findingFor(target: string): Finding | null {
    const finding = this.findings.get(target) ?? null;
    return finding === 'waiting' && !this.on ? null : finding;
  }
}
