import { type Button, buttonId, type Finding } from '../../../show/wire/buzzer-panel.ts';

export const STUCK_MS = 3000;
/** Two people who are asked to press in turn are never this close: one press has set off both. */
const AS_ONE_MS = 8;

/** A button, or the seat whose phone it is. */
export type Source = Button | string;
const idOf = (source: Source) => (typeof source === 'string' ? source : buttonId(source));

/** Has everyone press once, and finds what is wrong with each button and phone. */
export class BuzzerCheck {
  on = false;
  private readonly findings = new Map<string, Finding>();
  private latest: { target: string; source: Source; at: number } | null = null;

  start(): void {
    this.on = true;
    this.latest = null;
    this.findings.clear();
  }

  /** A button that has been changed has not been checked. */
  forget(source: Source): void {
    this.findings.delete(idOf(source));
  }

  pressed(target: string, source: Source, at: number): void {
    const other = this.latest;
    const asOne = other && other.target !== target && Math.abs(at - other.at) < AS_ONE_MS;
    if (asOne) this.findings.set(idOf(other.source), 'doubled');
    // A clean press clears an earlier finding, so a repair can be tried on the spot.
    this.findings.set(idOf(source), asOne ? 'doubled' : 'good');
    this.latest = { target, source, at };
  }

  found(source: Source, finding: 'bouncing' | 'stuck'): void {
    if (this.on) this.findings.set(idOf(source), finding);
  }

  findingFor(source: Source): Finding | null {
    return this.findings.get(idOf(source)) ?? (this.on ? 'waiting' : null);
  }

  /** One person's buzzers are good only when each of them is. */
  findingForAll(sources: Source[]): Finding | null {
    const findings = sources.map((source) => this.findingFor(source));
    const fault = findings.find((finding) => finding && finding !== 'good' && finding !== 'waiting');
    if (fault) return fault;
    if (findings.includes('waiting')) return 'waiting';
    return findings.length && !findings.includes(null) ? 'good' : null;
  }
}
