import type { EventEmitter } from 'node:events';
import type { Cue } from '../../../show/wire/cues.ts';
import type { Feeds } from '../../../show/wire/feeds.ts';
import type { ToScreen, Views } from '../../../show/wire/protocol.ts';
import { SCREENS, type Screen } from '../../../show/wire/terms.ts';
import type { Client, ServerEvents } from '../parts.ts';

export interface Page extends Client {
  /** It came by the guest port. */
  readonly guest: boolean;
  send(json: string): void;
  /** Closes its socket. If `refused`, the page stops trying to come back. */
  drop(refused: boolean): void;
}

/** The room sees the stage first. */
const SENDING_ORDER: Screen[] = [
  'stage',
  ...SCREENS.filter((screen) => screen !== 'stage' && screen !== 'host'),
  'host',
];

export const encode = (message: ToScreen) => JSON.stringify(message);

/** The pages that are connected, and what each has to be told. */
export class Connections {
  readonly pages = new Set<Page>();
  private readonly feeds = new Map<string, { json: string; screens: readonly Screen[] }>();
  private readonly latest: Partial<Feeds> = {};

  /** So that a view which has not changed is not sent, or drawn, again. */
  private readonly lastViews = new Map<Screen, string>();
  private lastId = 0;

  constructor(private readonly events: EventEmitter<ServerEvents>) {
    this.count();
  }

  newId(): Page['id'] {
    return ++this.lastId;
  }

  join(page: Page, view: Views[Screen]): void {
    for (const { json, screens } of this.feeds.values()) if (screens.includes(page.screen)) page.send(json);
    page.send(encode({ t: 'view', view, cues: [] }));
    this.lastViews.delete(page.screen);
    this.pages.add(page);
    this.count();
    this.events.emit('join', page);
  }

  leave(page: Page): void {
    if (!this.pages.delete(page)) return;
    this.count();
    this.events.emit('leave', page);
  }

  heard(page: Page, answering: boolean): void {
    if (this.pages.has(page)) this.events.emit('answering', page, answering);
  }

  feed<K extends keyof Feeds>(name: K, value: Feeds[K], screens: readonly Screen[] = ['host']): void {
    const json = encode({ t: 'feed', name, value });
    // One feed can tell different screens different things.
    const key = `${name} ${screens}`;
    if (this.feeds.get(key)?.json === json) return;
    this.feeds.set(key, { json, screens });
    this.tell((screen) => (screens.includes(screen) ? json : null));
    this.latest[name] = value;
    this.events.emit('feed', name);
  }

  watchFeed<K extends keyof Feeds>(name: K, listener: (value: Feeds[K]) => void): void {
    const tell = (changed: keyof Feeds) => {
      if (changed === name && name in this.latest) listener(this.latest[name] as Feeds[K]);
    };
    tell(name);
    this.events.on('feed', tell);
  }

  showViews(viewFor: (screen: Screen) => Views[Screen], cues: Cue[]): void {
    this.tell((screen) => {
      const json = encode({ t: 'view', view: viewFor(screen), cues: [] });
      const unchanged = this.lastViews.get(screen) === json;
      this.lastViews.set(screen, json);
      if (!cues.length) return unchanged ? '' : json;
      return `${json.slice(0, -'[]}'.length)}${JSON.stringify(cues)}}`;
    });
  }

  playCues(cues: Cue[]): void {
    this.tell(() => encode({ t: 'cues', cues }));
  }

  /** Builds each screen's message once, and only if a page shows that screen. */
  private tell(messageFor: (screen: Screen) => string | null): void {
    for (const screen of SENDING_ORDER) {
      let json: string | null | undefined;
      for (const page of this.pages) {
        if (page.screen !== screen) continue;
        json ??= messageFor(screen);
        if (json) page.send(json);
      }
    }
  }

  private count(): void {
    const real = [...this.pages].filter((page) => !page.preview);
    const counts = SCREENS.map((screen) => [screen, real.filter((page) => page.screen === screen).length]);
    this.feed('connected', Object.fromEntries(counts));
  }
}
