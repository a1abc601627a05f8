import type { EventEmitter } from 'node:events';
import type { CrowdQuestion } from '../../../show/crowd/question.ts';
import type { Show } from '../../../show/evening/show.ts';
import { withCrowdBoard } from '../../../show/evening/views/crowd.ts';
import { apiState } from '../../../show/evening/views/host.ts';
import { type Room, type Snapshot, snapshotOf } from '../../../show/evening/views/snapshot.ts';
import { viewFor } from '../../../show/evening/views/view-for.ts';
import type { Cue } from '../../../show/wire/cues.ts';
import type { Views } from '../../../show/wire/protocol.ts';
import type { ApiState } from '../../../show/wire/state.ts';
import type { Screen } from '../../../show/wire/terms.ts';
import type { CrowdBoards } from '../crowd/boards.ts';
import type { Connections } from '../net/connections.ts';
import type { ServerEvents } from '../parts.ts';
import type { Saving } from '../storage/saving.ts';
import type { Holds } from './holds.ts';
import type { Shows } from './shows.ts';

/** What the views hold that is kept outside the show. */
interface Surroundings {
  buzzers(): ApiState['buzzers'];
  /** Whether the stream shows viewers at home the password. */
  tellViewers(): boolean;
  crowd: Pick<CrowdBoards, 'roomFor'>;
  hosting(): Pick<Room, 'typedPlay' | 'noHost'>;
}

/** Puts the show on air: it sends out views after each change, and keeps the clock's one alarm. */
export class Publisher {
  snapshot: Snapshot;
  private monitor = { givers: '', confirmed: false };
  private crowd: Room['crowd'] = null;
  private alarm?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly shows: Shows,
    readonly holds: Holds,
    private readonly connections: Connections,
    private readonly events: EventEmitter<ServerEvents>,
    private readonly surroundings: Surroundings,
    private readonly saving: Saving,
  ) {
    this.snapshot = this.takeSnapshot();
    saving.onChange = () => this.publish('refresh');
  }

  get show(): Show {
    return this.shows.current;
  }

  get question(): CrowdQuestion | null {
    return this.snapshot.question;
  }

  state(): ApiState {
    return apiState(this.show, this.snapshot, this.room());
  }

  view<S extends Screen>(screen: S): Views[S] {
    return viewFor(screen, this.show, this.snapshot, this.room());
  }

  publish(cause: string, cues: Cue[] = []): void {
    if (this.closed) return;
    this.holds.settle();
    this.snapshot = this.takeSnapshot();
    this.connections.showViews((screen) => this.view(screen), cues);
    this.setAlarm();
    this.events.emit('published', { cause, cues });
    if (cues.length) this.events.emit('cues', cues);
  }

  /** Called before every command as well, so that none can slip in after time has run out. */
  catchUp(): void {
    const cues = this.show.tick();
    if (cues) this.publish(cues.length ? 'time-up' : 'refresh', cues);
  }

  confirmGivers(): void {
    this.monitor.confirmed = true;
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.alarm);
  }

  private setAlarm(): void {
    clearTimeout(this.alarm);
    const wait = this.show.msToTick;
    if (wait === null) return;
    this.alarm = setTimeout(() => {
      this.catchUp();
      this.setAlarm();
    }, wait);
  }

  /** Any change of givers blanks the shared monitor. A corrected name may be someone else, so that does too. */
  private takeSnapshot(): Snapshot {
    const snapshot = snapshotOf(this.show, this.surroundings.buzzers().winner, this.holds.overlay);
    const { roles, people, players } = snapshot;
    const givers = JSON.stringify(
      roles?.givers.toSorted().map((seat) => [seat, people[seat], players[seat]]) ?? [],
    );
    if (givers !== this.monitor.givers) this.monitor = { givers, confirmed: false };
    this.crowd = this.surroundings.crowd.roomFor(this.show, snapshot, this.holds.cover);
    return withCrowdBoard(this.show, snapshot, this.crowd);
  }

  private room(): Room {
    return {
      cover: this.holds.cover,
      hidden: this.holds.hidden,
      giversConfirmed: this.monitor.confirmed,
      tellViewers: this.surroundings.tellViewers(),
      ...this.surroundings.hosting(),
      appeal: this.holds.appeal,
      buzzers: this.surroundings.buzzers(),
      crowd: this.crowd,
      rehearsal: this.shows.rehearsing,
      saved: this.saving.saved,
    };
  }
}
