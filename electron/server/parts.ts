import type { EventEmitter } from 'node:events';
import type { AnyMachineSnapshot, AnyStateMachine } from 'xstate';
import type { z } from 'zod';
import type { CrowdQuestion } from '../../show/crowd/question.ts';
import type { NamedSeason } from '../../show/evening/plan/season.ts';
import type { RunningOrder } from '../../show/evening/running-order.ts';
import type { Command, NamedBook } from '../../show/wire/commands.ts';
import type { Cue } from '../../show/wire/cues.ts';
import type { Displays } from '../../show/wire/displays.ts';
import type { SeasonTable } from '../../show/wire/evening.ts';
import type { Check, CheckArea, Feeds, Notice } from '../../show/wire/feeds.ts';
import type { LogLine } from '../../show/wire/host-view.ts';
import type { Counts } from '../../show/wire/library.ts';
import type { DealtItem, Kind, Queues } from '../../show/wire/material.ts';
import type { PhoneScreen } from '../../show/wire/phones.ts';
import type { Views } from '../../show/wire/protocol.ts';
import type { GameRecord } from '../../show/wire/results.ts';
import type { RuleValues } from '../../show/wire/setup.ts';
import type { ApiState, BuzzJob } from '../../show/wire/state.ts';
import type { Format, PersonId, Screen, Seat } from '../../show/wire/terms.ts';
import type { Tonight } from '../../show/wire/tonight.ts';
import type { Holders } from './holders.ts';
import type { PersonPhones } from './net/person-phones.ts';
import type { DataFolder } from './storage/data-folder.ts';
import type { Store, StoreSpec } from './storage/store.ts';

export interface ServerOptions {
  dataDir: string;
  /** Without one, the last port used is tried first and any free one will do. */
  port?: number;
  /** A second port, for the guests' screens alone. 0 takes any free one. */
  guestPort?: number;
  /** The origin that the guests' codes and links carry. */
  publicUrl?: string;
  packs: string[];
  lan: boolean;
  inspectStately: boolean;
  /** The desktop app is hosting this server. */
  desktop: boolean;
  /** The build: `pages/`, and `node/` with the scripts of workers and child processes. */
  distDir: string;
}

/** A page on the socket. */
export interface Client {
  readonly id: number;
  readonly screen: Screen;
  /** A window on the host's computer, trusted with the host's keys. Host pages always are. */
  readonly desk: boolean;
  /** A small copy inside another page, or the desktop shell: it counts as nobody's screen. */
  readonly preview: boolean;
  /** It was opened from a seat's code for a phone, and so goes with them to another seat. */
  readonly personal: boolean;
  /** It is the phone of this person in an evening, and goes wherever they do. */
  readonly person?: PersonId;
  /** It comes from this computer. */
  readonly local: boolean;
  /** Sends a feed to this page alone. It is not repeated after a reload. */
  feed<K extends keyof Feeds>(name: K, value: Feeds[K]): void;
}

export interface CommandSpec<T> {
  /** The fields beside `type`. What fails it is refused with 400. */
  fields?: z.ZodType<T>;
  /** Which pages other than the host's may send it. By default none. */
  allow?: (client: Client, fields: T) => boolean;
  /** Throws a `Refusal` to say no. Its result goes back to a page; HTTP answers with the state. */
  run(fields: T, client: Client | null): unknown;
}

/** Sees each command before its fields or its sender's rights are checked. `proceed` runs it, or another in its place. */
export type Interceptor = (
  command: Command,
  client: Client | null,
  proceed: (command: Command) => unknown,
) => unknown;

export interface RouteRequest {
  /** What follows the route's prefix, decoded, for routes that end in `/*`. */
  rest: string;
  query: URLSearchParams;
  /** Empty for a `streamed` route, which reads `chunks` instead. */
  body: Buffer;
  chunks: AsyncIterable<Buffer>;
}

/** Anything else that a route returns is sent as JSON. */
export class FileReply {
  constructor(
    readonly body: Uint8Array | string,
    readonly contentType: string,
    readonly downloadAs?: string,
  ) {}
}

export interface RouteSpec {
  /** `/api/…` needs the key. `/files/…` takes any screen's `?token=`, so it must never hold a secret. */
  path: `/api/${string}` | `/files/${string}`;
  method?: 'GET' | 'POST';
  /** The largest body, and what to say of a larger one. By default 1 MB. */
  limit?: { bytes: number; message: string };
  /** It is run as the body begins to arrive, so that it can refuse a large one without holding it. */
  streamed?: boolean;
  /** The one path of a `/files` route that the guest port may serve just now. By default none. */
  forGuests?(): string | null;
  run(request: RouteRequest): unknown;
}

export interface RunningChart {
  machine: AnyStateMachine;
  /** Null while the chart is not in play. */
  snapshot: AnyMachineSnapshot | null;
}

export interface ServerEvents {
  /** New views have gone out. `cause` is the command's type, `time-up`, or `refresh`. */
  published: [{ cause: string; cues: Cue[] }];
  /** Cues have gone out, with a view or without. */
  cues: [Cue[]];
  /** A chart outside the game (the race) has started or moved. */
  chart: [RunningChart & { event: string }];
  /** A feed has changed. */
  feed: [keyof Feeds];
  join: [Client];
  leave: [Client];
  /** A stage or stream has fallen silent or been cut off, or is heard again. */
  answering: [Client, boolean];
  /** The desktop app's displays or windows have changed. */
  displays: [Displays];
  /** What is drawn in place of the show. */
  overrides: [{ blackout: boolean; testCard: boolean }];
}

/** What the race needs to know of the game that has the stage. */
export interface Buzzing {
  job: BuzzJob | null;
  /** Rises with each step of the game, but not of one that interrupts it. */
  revision: number;
  /** Whose answer the interrupting game has just had its ruling on undone. */
  undoneRulingOn: string | null;
}

/** The running show, as services may see it. They move it only through `ServerParts.send`. */
export interface ShowAccess {
  state(): ApiState;
  view<S extends Screen>(screen: S): Views[S];
  order(): RunningOrder;
  /** The rules of the game that is on, or else of the next. */
  rules(): RuleValues;
  /** The material that the evening's games may still take, or null while games are single. */
  eveningNeeds(): Partial<Counts> | null;
  buzzing(): Buzzing;
  /** The item in play, while a game is on. */
  drawn(): DealtItem | undefined;
  /** What the audience could be guessing. */
  question(): CrowdQuestion | null;
  /** The latest game's rounds whose answers stand shown, and what all its rounds' ids begin with. */
  answersShown(): { game: string; rounds: string[] } | null;
  /** A holding or closing screen is up. */
  covered(): boolean;
  /** Every chart of every game. */
  charts(): RunningChart[];
  /** For each played item's `itemKey`, a count that is higher the more recently it was played. */
  played(): Readonly<Record<string, number>>;
  /** The words that the real show's latest night has used. */
  tonight(): Tonight | undefined;
  /** The real pots and champions, even in rehearsal. */
  books(): Record<Format, NamedBook>;
  /** The real seasons, with the evening that is open. */
  seasons(): SeasonTable[];
  namedSeasons(): NamedSeason[];
  /** All the material that is drawn on, in order, before any is passed over. */
  queues(): Queues;
  /** What is still to come: the rest of this game's hand, then the queues, in the order of dealing. */
  upcoming(count: number): Record<Kind, DealtItem[]>;
  /** Has what is dealt next numbered from 1. */
  renumber(): void;
  /** Like `upcoming`, but for the real show, even in rehearsal. Looking gives nothing a number. */
  nextUp(count: number): Queues;
  /** Every real game, oldest first. */
  records(): Promise<GameRecord[]>;
  timedLog(id: GameRecord['id']): LogLine[];
  /** The log of the interrupting game, since it was last put on. */
  interruptionLog(): LogLine[];
  /** Resolves once every stored game has been read, and any damage told of. */
  checked(): Promise<void>;
}

/** All that there is to plug into. A service asks for its share with `Parts`. */
export interface ServerParts {
  readonly options: ServerOptions;
  readonly show: ShowAccess;
  readonly events: EventEmitter<ServerEvents>;

  /** Monotonic milliseconds, on the time line that pages synchronise with. */
  now(): number;
  rulesFor(format: Format): RuleValues;

  /** Adds a command, for socket, HTTP and OSC alike. */
  command<T = object>(type: string, spec: CommandSpec<T>): void;
  commandTypes(): string[];
  intercept(interceptor: Interceptor): void;
  /** Runs a command with the host's rights. A game command has taken effect, or thrown, on return. */
  send(command: Command): unknown;
  route(spec: RouteSpec): void;

  /** Sets a feed for the given screens (by default the host's). An unchanged value is not sent again. */
  feed<K extends keyof Feeds>(name: K, value: Feeds[K], screens?: readonly Screen[]): void;
  /** Calls the listener with another service's feed now, if it is set, and on each change. */
  watchFeed<K extends keyof Feeds>(name: K, listener: (value: Feeds[K]) => void): void;
  clients(): Client[];
  /** Sends cues that no step caused, such as a buzz. */
  cue(cues: Cue[]): void;
  /** Builds and sends the views again, after something that they hold has changed. */
  refresh(): void;
  /** Adds a line to the host's log and the journal. It is not a step. */
  note(text: string): void;

  /** Tells the host. An `info` fades by itself; the others stand until cleared or dismissed. */
  notify(id: string, level: Notice['level'], text: string): void;
  clearNotice(id: string): void;
  check(area: CheckArea, check: Check): void;

  /** Opens `<name>.json` in the data folder. The name may hold a folder, as in `packs/quiz`. */
  store<T>(name: string, spec: StoreSpec<T>): Store<T>;
  /** For files other than stores, and for a change to several at once. */
  readonly data: DataFolder;

  readonly network: {
    port(): number;
    guestUrl(): string | undefined;
    isKey(key: string): boolean;
    /** Listens on every interface, or on loopback alone, dropping the pages from elsewhere. */
    openToLan(open: boolean): Promise<void>;
    /** A screen's address under the given host name or IP address, or a guest's under `publicUrl`. */
    address(screen: Screen, hostname: string): string;
    /** The address for the phone of whoever has this seat now. */
    phoneAddress(seat: Seat, hostname: string): string;
    /** Whose phone each seat's address is for. */
    phoneHolders(): Holders;
    /** Gives phones to other seats, or other people. Those that move reconnect. */
    movePhones(moves: Record<Seat, Seat>, holders: Holders): void;
    readonly people: PersonPhones;
    /** Makes a seat's phone one person's own. */
    giveSeatPhone(seat: Seat, person: PersonId, seen: number): void;
    revokePerson(person: PersonId): void;
    /** Has each person's phone reconnect if it shows another screen than theirs. */
    reseatPeople(): void;
    /** Gives the screen new addresses and drops the pages that used the old ones. */
    revoke(screen: PhoneScreen): void;
  };

  onClose(close: () => unknown): void;
}

export type Parts<Used extends keyof ServerParts> = Pick<ServerParts, Used>;
