import type { TimedPress } from '../../../show/rounds/race/fair-order.ts';
import { contenders } from '../../../show/rounds/race/race-chart.ts';
import { type Button, type Finding, type Signal, sameButton } from '../../../show/wire/buzzer-panel.ts';
import { PLAYERS } from '../../../show/wire/buzzers.ts';
import { isSeat, type Seat } from '../../../show/wire/terms.ts';
import { GRAIN_MS } from '../../devices/device.ts';
import type { Parts } from '../parts.ts';
import type { Assigner } from './assigner.ts';
import { BuzzerCheck, type Source, STUCK_MS } from './buzzer-check.ts';
import { BACKDATE_MS, collectingWindow } from './collector.ts';
import { Contacts } from './contacts.ts';
import type { RaceRunner } from './race-runner.ts';
import type { Referee } from './referee.ts';
import type { SettingsStore } from './settings.ts';
import { sendIfPossible } from './turn-jobs.ts';

interface Wiring {
  settings: SettingsStore;
  race: RaceRunner;
  referee: Referee;
  /** Resolves once every port has been emptied. */
  drain(): Promise<unknown>;
  assigner: Assigner;
  /** Shows a button's owner that their press was heard. */
  flash(target: string): void;
  changed(): void;
}

type Heard = TimedPress & { source: Source };

/** The lamp on the Buzzers page. */
export const onScreen = (target: string): Button => ({ kind: 'emulator', device: 'Screen', control: target });

/** Sends each press where it belongs: to assigning, to the check, to the host's keys or to the referee. */
export class PressRouter {
  readonly contacts = new Contacts();
  readonly check = new BuzzerCheck();

  constructor(
    private readonly parts: Parts<'clients' | 'now' | 'send'>,
    private readonly wiring: Wiring,
  ) {}

  hear(signals: Signal[]): void {
    const { assigner, flash, changed } = this.wiring;
    const presses: Heard[] = [];
    const bounced: Button[] = [];
    for (const signal of signals) {
      const owners = this.ownersOf(signal);
      if (!owners.length && !assigner.queue.length) continue;
      const heard = this.contacts.hear(signal);
      if (heard === 'bounce') bounced.push(signal);
      if (heard !== 'press' || assigner.isEcho(signal)) continue;
      if (assigner.queue.length) {
        const owner = assigner.pressed(signal);
        if (owner) this.check.forget(signal);
        if (owner) flash(owner);
      } else {
        const press = { at: signal.at, grain: GRAIN_MS[signal.kind], source: signal };
        presses.push(...owners.map((player) => ({ ...press, player })));
      }
    }
    this.route(presses);
    for (const button of bounced) this.check.found(button, 'bouncing');
    changed();
  }

  phone(seat: Seat, claimed: number | undefined): void {
    const now = this.parts.now();
    const at = Math.min(now, Math.max(now - BACKDATE_MS, claimed ?? now));
    if (!this.wiring.assigner.queue.length)
      this.route([{ player: seat, at, grain: GRAIN_MS.phone, source: seat }]);
    this.wiring.changed();
  }

  /** The seats whose own page is open. */
  phones(): string[] {
    return this.seatPages().map(({ screen }) => screen);
  }

  startCheck(): void {
    this.check.start();
    this.watchForStuck();
    this.wiring.changed();
  }

  /** The lamp on the page stands in only for someone who has no real buzzer. */
  findingFor(target: string): Finding | null {
    const sources = [
      ...this.wiring.settings.value.assignments.flatMap((one) => (one.target === target ? one.button : [])),
      ...this.phones().filter((seat) => seat === target),
    ];
    if (sources.length) return this.check.findingForAll(sources);
    return this.check.findingFor(onScreen(target)) === 'good' ? 'good' : null;
  }

  private route(presses: Heard[]): void {
    if (!presses.length) return;
    if (this.check.on) {
      for (const { player, source, at } of presses) {
        this.check.pressed(player, source, at);
        this.wiring.flash(player);
      }
      this.watchForStuck();
      return;
    }
    const players = presses.filter(({ player }) => PLAYERS.includes(player));
    if (players.length)
      this.wiring.referee.press(players, { ms: this.windowMs(), drain: this.wiring.drain }, true);
    for (const { player: action } of presses.filter((press) => !players.includes(press))) {
      sendIfPossible(this.parts, { type: 'key', action });
    }
  }

  private ownersOf(button: Button): string[] {
    if (button.kind === 'emulator') return [button.control];
    const { assignments } = this.wiring.settings.value;
    return assignments.filter((one) => sameButton(one.button, button)).map(({ target }) => target);
  }

  private seatPages() {
    return this.parts.clients().filter(({ screen, preview }) => isSeat(screen) && !preview);
  }

  /** Only the sources of those who can win this race are waited for. */
  private windowMs(): number {
    const racing = contenders(this.wiring.race.snapshot.context);
    const buttons = this.wiring.settings.value.assignments.filter(({ target }) => racing.includes(target));
    const pages = this.seatPages().filter(({ screen }) => racing.includes(screen));
    const phones = pages.filter(({ desk }) => !desk).length;
    const devices = new Set(buttons.map(({ button }) => button.kind + button.device)).size;
    return collectingWindow({ devices: devices + pages.length - phones, phones });
  }

  private watchForStuck(): void {
    const from = this.parts.now();
    setTimeout(() => {
      for (const { button } of this.wiring.settings.value.assignments) {
        const since = this.contacts.downSince(button);
        if (since !== null && since <= from) this.check.found(button, 'stuck');
      }
      this.wiring.changed();
    }, STUCK_MS).unref();
  }
}
