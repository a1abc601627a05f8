import { EventEmitter } from 'node:events';
import type { Server } from 'node:http';
import * as z from 'zod';
import { STARTER_ITEMS } from '../../media/packs/starter.ts';
import { ofKind } from '../../show/engine/deal.ts';
import { KINDS } from '../../show/games/material.ts';
import type { Addresses } from '../../show/wire/feeds.ts';
import type { Queues } from '../../show/wire/material.ts';
import { SCREENS } from '../../show/wire/terms.ts';
import { Commands } from './commands.ts';
import { ACCESS_STORE, Access } from './net/access.ts';
import { Connections } from './net/connections.ts';
import { httpHandler } from './net/http.ts';
import type { Listener } from './net/listener.ts';
import { acceptSockets } from './net/sockets.ts';
import { Notices } from './notices.ts';
import type { RouteSpec, ServerEvents, ServerOptions, ServerParts, Supplies } from './parts.ts';
import { addSetupCommands } from './setup/commands.ts';
import { SETTINGS_STORE, Settings } from './setup/settings.ts';
import { addShowCommands } from './show/commands.ts';
import { HOLDS_STORE, Holds } from './show/holds.ts';
import { Publisher } from './show/publisher.ts';
import { showAccess } from './show/show-access.ts';
import { Shows } from './show/shows.ts';
import { DataFolder } from './storage/data-folder.ts';
import { Saving } from './storage/saving.ts';

/** Monotonic, and near enough to wall time that a page's offset still holds after the server restarts. */
const now = () => performance.timeOrigin + performance.now();

/** Wires the server's parts together. */
export function assemble(options: ServerOptions, listener: Listener, onClose: ServerParts['onClose']) {
  const events = new EventEmitter<ServerEvents>().setMaxListeners(0);
  const connections = new Connections(events);
  const notices = new Notices(connections);
  const saving = new Saving(notices, options.dataDir);
  const data = new DataFolder(options.dataDir, saving);
  onClose(() => data.close());
  const store: ServerParts['store'] = (name, spec) => data.store(name, spec);
  const access = new Access(store('access', ACCESS_STORE));
  const settings = new Settings(store('settings', SETTINGS_STORE));

  const starter = Object.fromEntries(
    KINDS.map((kind) => [kind, ofKind(STARTER_ITEMS, kind)]),
  ) as unknown as Queues;
  const supplies: Supplies = {
    queues: () => starter,
    buzzers: () => ({ armed: false, winner: null }),
    tellViewers: () => false,
  };
  const rulesFor: Settings['rulesFor'] = (format) => settings.rulesFor(format);
  const world = {
    now,
    wall: Date.now,
    random: Math.random,
    queues: () => supplies.queues(),
    reserve: starter.alphabetics,
    lineup: () => settings.lineup,
    rulesFor,
  };
  const shows = new Shows(options.dataDir, world, saving);
  const holds = new Holds(shows, store('holds', HOLDS_STORE));
  const publisher = new Publisher(shows, holds, connections, events, supplies, saving);
  onClose(() => publisher.close());

  const routes: RouteSpec[] = [];
  const commands = new Commands(() => {
    publisher.catchUp();
    return publisher.show.journal.revision;
  });

  const origin = (hostname: string) => `http://${hostname}:${listener.port}`;
  function announce(): Addresses {
    const all = (desk: boolean) =>
      Object.fromEntries(
        SCREENS.map((screen) => [screen, access.address(origin('127.0.0.1'), screen, desk)]),
      );
    const addresses = { screens: all(false), desk: all(true) } as Addresses;
    connections.feed('addresses', addresses);
    return addresses;
  }

  const parts: ServerParts = {
    options,
    show: showAccess(shows, publisher),
    supplies,
    events,
    sections: [],
    now,
    rulesFor,
    store,
    data,
    onClose,
    command: (type, spec) => commands.add(type, spec),
    commandTypes: () => commands.types(),
    send: (command) => commands.run(command, null),
    route: (spec) => routes.push(spec),
    feed: (name, value, screens) => connections.feed(name, value, screens),
    clients: () => [...connections.pages],
    refresh: () => publisher.publish('refresh'),
    notify: (id, level, text) => notices.raise(id, level, text),
    clearNotice: (id) => notices.clear(id),
    check: (area, check) => notices.check(area, check),
    cue(cues) {
      connections.playCues(cues);
      events.emit('cues', cues);
    },
    note(text) {
      publisher.show.journal.note(Date.now(), text);
      publisher.publish('refresh');
    },
    network: {
      port: () => listener.port,
      isKey: (key) => access.holds('host', key),
      openToLan: (open) => listener.openToLan(open),
      address: (screen, hostname) => access.address(origin(hostname), screen),
      revoke(screen) {
        access.renew(screen, listener.port);
        for (const page of connections.pages) if (page.screen === screen) page.drop(true);
        announce();
      },
    },
  };
  addShowCommands(parts, publisher, shows, settings);
  addSetupCommands(parts, settings);
  parts.command('dismiss', { fields: z.object({ id: z.string() }), run: ({ id }) => notices.dismiss(id) });

  /** Starts answering pages and requests. */
  function startAnswering(server: Server): void {
    server.on('request', httpHandler(routes, access, options.distDir));
    acceptSockets(server, {
      access,
      connections,
      commands,
      now,
      viewFor: (screen) => publisher.view(screen),
    });
  }
  return { parts, access, announce, startAnswering };
}
