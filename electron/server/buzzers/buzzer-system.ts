import { join } from 'node:path';
import { FALSE_START_MS, raceChart } from '../../../show/rounds/race/race-chart.ts';
import type { Lamp, Signal } from '../../../show/wire/buzzer-panel.ts';
import { SCREENS } from '../../../show/wire/terms.ts';
import { DeskWindows } from '../../devices/desk-windows.ts';
import type { Devices } from '../../devices/device.ts';
import { Hardware } from '../../devices/hardware.ts';
import type { Parts } from '../parts.ts';
import { changeable, type Store } from '../storage/store.ts';
import { Assigner } from './assigner.ts';
import { panelFeed, raceFeed } from './feeds.ts';
import { Health } from './health.ts';
import { LampBoard } from './lamp-board.ts';
import { PressRouter } from './press-router.ts';
import { carryOut } from './race-effects.ts';
import type { RaceMoved, RaceRunner } from './race-runner.ts';
import { Referee } from './referee.ts';
import { Roster } from './roster.ts';
import type { BuzzerSettings, SettingsStore } from './settings.ts';
import { SharedKeyboard } from './shared-keyboard.ts';
import { TurnJobs } from './turn-jobs.ts';

const RACE_SCREENS = SCREENS.filter((screen) => screen !== 'givers');
/** The host's view repeats the buzzers' state. New views wait until the stage has drawn the buzz. */
const REFRESH_AFTER_MS = 150;
/** After a win, the host's panel leaves the processor to the stage for about a frame. */
const PANEL_AFTER_MS = 15;

export type BuzzerParts = Parts<
  | 'check'
  | 'clearNotice'
  | 'clients'
  | 'cue'
  | 'events'
  | 'feed'
  | 'note'
  | 'notify'
  | 'now'
  | 'options'
  | 'refresh'
  | 'send'
  | 'show'
>;

/** The parts of the buzzer system, joined up. After any change it brings screens and lamps up to date. */
export class BuzzerSystem {
  readonly settings: SettingsStore;
  readonly roster: Roster;
  readonly turnJobs: TurnJobs;
  readonly referee: Referee;
  readonly keyboard: SharedKeyboard;
  readonly assigner: Assigner;
  readonly router: PressRouter;
  readonly lampBoard: LampBoard;
  readonly hardware: Hardware;
  readonly windows: DeskWindows;
  readonly devices: Devices[];
  /** The host's pages that have the Buzzers page open. */
  readonly watchers = new Set<number>();
  private readonly health: Health;
  private pending: NodeJS.Immediate | undefined;
  private lockEnds: NodeJS.Timeout | undefined;
  private refresh: NodeJS.Timeout | undefined;
  private panelDue: NodeJS.Timeout | undefined;
  private told = JSON.stringify({ armed: false, winner: null });
  private closed = false;

  constructor(
    private readonly parts: BuzzerParts,
    store: Store<BuzzerSettings>,
    readonly race: RaceRunner,
  ) {
    const changed = () => this.changed();
    const listener = { changed, signals: (signals: Signal[]) => this.router.hear(signals) };
    const settings = changeable(store, changed);
    const scripts = join(parts.options.distDir, 'node');
    const drain = () => Promise.all(this.devices.map((family) => family.drain()));
    this.settings = settings;
    this.roster = new Roster(parts.show, settings);
    this.hardware = new Hardware(
      { scripts, now: () => parts.now(), settings: () => settings.value },
      listener,
    );
    this.windows = new DeskWindows(listener, () => this.hardware.handsetReading);
    this.devices = [this.hardware, this.windows];
    this.turnJobs = new TurnJobs(parts, this.roster, changed);
    this.referee = new Referee(parts, race, this.turnJobs, settings, this.roster);
    this.keyboard = new SharedKeyboard(settings);
    this.assigner = new Assigner(parts, settings, this.roster, this.keyboard);
    this.lampBoard = new LampBoard(race, this.turnJobs, this.referee, this.roster, changed);
    this.health = new Health(parts);
    const flash = (target: string) => this.lampBoard.flash(target, 'first');
    this.router = new PressRouter(parts, {
      settings,
      race,
      referee: this.referee,
      drain,
      assigner: this.assigner,
      flash,
      changed,
    });
    race.on('moved', (moved) => this.raceMoved(moved));
    parts.events.emit('chart', { machine: raceChart, snapshot: race.snapshot, event: 'start' });
  }

  lampFor(target: string): Lamp {
    const finding = this.router.check.on ? this.router.findingFor(target) : null;
    return this.lampBoard.lampFor(target, this.parts.now(), finding);
  }

  /** Assigning and checking swallow presses, so neither may be left on by mistake. */
  endSetUp(): void {
    this.assigner.learn([]);
    this.router.check.on = false;
    this.changed();
  }

  /** The race goes out at once. The rest can wait for the end of this turn of the loop. */
  changed(): void {
    if (this.closed) return;
    const now = this.parts.now();
    this.parts.feed('race', raceFeed(this, now), RACE_SCREENS);
    this.watchLocks(now);
    this.pending ??= setImmediate(() => this.catchUp());
  }

  catchUp(): void {
    clearImmediate(this.pending);
    this.pending = undefined;
    const config = {
      buttons: this.settings.value.assignments.map(({ target, button }) => ({
        ...button,
        lamp: this.lampFor(target),
      })),
      listing: this.watchers.size > 0,
      learning: this.assigner.queue.length > 0,
      racing: this.race.armed,
    };
    for (const family of this.devices) family.configure(config);
    this.lampBoard.settle();

    const state = JSON.stringify(this.race.state);
    clearTimeout(this.panelDue);
    if (state !== this.told && this.race.state.winner)
      this.panelDue = setTimeout(() => this.showPanel(), PANEL_AFTER_MS);
    else this.showPanel();

    if (state === this.told) return;
    this.told = state;
    clearTimeout(this.refresh);
    this.refresh = setTimeout(() => this.parts.refresh(), REFRESH_AFTER_MS);
  }

  close(): Promise<void> {
    this.closed = true;
    clearImmediate(this.pending);
    clearTimeout(this.lockEnds);
    clearTimeout(this.panelDue);
    clearTimeout(this.refresh);
    this.referee.clear();
    return this.hardware.close();
  }

  /** The picture first: all that follows takes longer. */
  private raceMoved({ moves, effects }: RaceMoved): void {
    const { context } = this.race.snapshot;
    this.changed();
    for (const move of moves) this.parts.events.emit('chart', { machine: raceChart, ...move });
    for (const effect of effects) carryOut(effect, context, this.parts, this);
  }

  private showPanel(): void {
    const panel = panelFeed(this);
    for (const { buttons } of [...panel.players, ...panel.hostButtons]) {
      for (const button of buttons) if (!button.connected) this.router.contacts.release(button);
    }
    this.parts.feed('buzzers', panel);
    this.parts.feed('deskButtons', this.windows.wanted, SCREENS);
    this.parts.feed('keys', this.keyboard.keysLeft(), SCREENS);
    this.health.report(panel, [
      ...this.devices.flatMap((family) => family.faults()),
      ...(this.race.armed ? this.windows.faultsInARace() : []),
    ]);
  }

  /** A false start's lock ends with no event, but screens and lamps must show it. */
  private watchLocks(now: number): void {
    clearTimeout(this.lockEnds);
    const left = this.race.snapshot.context.falseStarts
      .map(({ at }) => at + FALSE_START_MS - now)
      .filter((ms) => ms > 0);
    if (left.length) this.lockEnds = setTimeout(() => this.changed(), Math.min(...left) + 1);
  }
}
