import { EventEmitter } from 'node:events';
import * as z from 'zod';
import { Dealer } from '../../show/evening/dealer.ts';
import { resolve } from '../../show/evening/people.ts';
import type { World } from '../../show/evening/prepare.ts';
import { RaceRunner } from './buzzers/race-runner.ts';
import { BUZZERS_STORE } from './buzzers/settings.ts';
import { Commands } from './commands.ts';
import { openCrowd } from './crowd/sources.ts';
import { Judge } from './judge/judge.ts';
import { LANGUAGES_STORE, Languages } from './language/languages.ts';
import { launchPacks } from './library/launch-packs.ts';
import { Library } from './library/library.ts';
import { LOOK_STORE } from './look/settings.ts';
import { ACCESS_STORE, Access } from './net/access.ts';
import { Connections } from './net/connections.ts';
import { guestHandler } from './net/guest-http.ts';
import { httpHandler } from './net/http.ts';
import type { Listener, Ports } from './net/listener.ts';
import { networkParts } from './net/network-parts.ts';
import { PERSON_PHONES_STORE, PersonPhones } from './net/person-phones.ts';
import { answerWith } from './net/reply.ts';
import { acceptSockets } from './net/sockets.ts';
import { GUEST_STRANGER_LIMITS, STRANGER_LIMITS, Strangers } from './net/strangers.ts';
import { addNoHostCommands } from './no-host/commands.ts';
import { Notices } from './notices.ts';
import type { RouteSpec, ServerEvents, ServerOptions, ServerParts } from './parts.ts';
import { PAPER_STORE } from './print/paper.ts';
import { ProducerMaterial } from './production/material.ts';
import type { Sources } from './services.ts';
import { SETTINGS_STORE, Settings } from './setup/settings.ts';
import { addShowCommands } from './show/commands.ts';
import { HOLDS_STORE, Holds } from './show/holds.ts';
import { Publisher } from './show/publisher.ts';
import { showAccess } from './show/show-access.ts';
import { Shows } from './show/shows.ts';
import { DataFolder } from './storage/data-folder.ts';
import { Saving } from './storage/saving.ts';
import { addTypedCommands } from './typed/commands.ts';
import { HOSTING_STORE } from './typed/switches.ts';

/** The windows have opened by then. */
const CHECK_AFTER_MS = 3000;

/** Monotonic, and near enough to wall time that a page's offset still holds after the server restarts. */
const now = () => performance.timeOrigin + performance.now();

/** Opens what the show reads, then the show, and joins them to the network. */
export async function assemble(options: ServerOptions, ports: Ports, onClose: ServerParts['onClose']) {
  const events = new EventEmitter<ServerEvents>().setMaxListeners(0);
  const connections = new Connections(events);
  const notices = new Notices(connections);
  const saving = new Saving(notices, options.dataDir);
  const data = new DataFolder(options.dataDir, saving);
  onClose(() => data.close());
  const store: ServerParts['store'] = (name, spec) => data.store(name, spec);
  const settings = new Settings(store('settings', SETTINGS_STORE));

  const notify: ServerParts['notify'] = (id, level, text) => notices.raise(id, level, text);
  const languages = new Languages(store('language', LANGUAGES_STORE));
  const sources: Sources = {
    settings,
    notices,
    languages,
    library: await Library.open(
      { store, data, notify },
      await launchPacks(options.packs),
      () => languages.tag,
    ),
    paper: store('paper', PAPER_STORE),
    look: store('look', LOOK_STORE),
    buzzers: store('buzzers', BUZZERS_STORE),
    race: new RaceRunner(Math.random),
    crowd: openCrowd({ store, data, onClose }),
    material: new ProducerMaterial({ store, data }),
    judge: new Judge(),
  };
  const hosting = store('hosting', HOSTING_STORE);

  const rulesFor: Settings['rulesFor'] = (format) => settings.rulesFor(format);
  const world: World = {
    now,
    wall: Date.now,
    random: Math.random,
    dealer: new Dealer(() => sources.library.draw, sources.paper),
    lineup: () => settings.lineup,
    rulesFor,
    say: () => languages.say,
    production: () => sources.material.production,
    judge: sources.judge,
    noHost: () => hosting.value.noHost,
  };
  const shows = new Shows(
    options.dataDir,
    world,
    () => sources.library.draw.practice,
    saving,
    sources.buzzers.value,
  );
  const people = new PersonPhones(store('person-phones', PERSON_PHONES_STORE), (person) =>
    resolve(shows.current.state.ledger.people, person),
  );
  const access = new Access(store('access', ACCESS_STORE), people, () => shows.current.order.seated.people);
  const holds = new Holds(shows, store('holds', HOLDS_STORE));
  const surroundings = {
    buzzers: () => sources.race.state,
    crowd: sources.crowd.boards,
    tellViewers: () => sources.look.value.tellViewers,
    hosting: () => hosting.value,
  };
  const publisher = new Publisher(shows, holds, connections, events, surroundings, saving);
  let checking: Promise<void> | undefined;
  const checkDue = setTimeout(() => {
    checking = shows.check();
  }, CHECK_AFTER_MS).unref();
  // It holds files open and may repair one, so it must end before the folder is given up.
  onClose(() => checking);
  onClose(() => {
    clearTimeout(checkDue);
    publisher.close();
  });

  const routes: RouteSpec[] = [];
  const commands = new Commands(() => {
    publisher.catchUp();
    return publisher.show.revision;
  });

  const { network, announce } = networkParts(access, ports, options.publicUrl, connections);

  const parts: ServerParts = {
    options,
    show: showAccess(shows, publisher),
    events,
    now,
    rulesFor,
    store,
    data,
    onClose,
    command: (type, spec) => commands.add(type, spec),
    commandTypes: () => commands.types(),
    intercept: (interceptor) => commands.intercept(interceptor),
    send: (command) => commands.run(command, null),
    route: (spec) => routes.push(spec),
    feed: (name, value, screens) => connections.feed(name, value, screens),
    watchFeed: (name, listener) => connections.watchFeed(name, listener),
    clients: () => [...connections.pages],
    refresh: () => publisher.publish('refresh'),
    notify,
    clearNotice: (id) => notices.clear(id),
    check: (area, check) => notices.check(area, check),
    cue(cues) {
      connections.playCues(cues);
      events.emit('cues', cues);
    },
    note(text) {
      publisher.show.note(text);
      publisher.publish('refresh');
    },
    network,
  };
  addShowCommands(parts, publisher, shows, settings);
  addTypedCommands(parts, publisher, sources.judge, hosting);
  addNoHostCommands(parts, publisher, hosting);
  parts.command('dismiss', { fields: z.object({ id: z.string() }), run: ({ id }) => notices.dismiss(id) });

  /** Starts answering pages and requests. */
  function startAnswering(listener: Listener): void {
    const { server } = listener;
    const guests = listener === ports.guests;
    const rules = { guests, publicUrl: guests || !ports.guests ? options.publicUrl : undefined };
    const strangers = new Strangers(server, guests ? GUEST_STRANGER_LIMITS : STRANGER_LIMITS);
    const handler = guests
      ? guestHandler(routes, access, rules, options.distDir)
      : httpHandler(routes, access, strangers, rules, options.distDir);
    server.on('request', answerWith(handler, strangers));
    acceptSockets(server, {
      access,
      strangers,
      rules,
      connections,
      commands,
      crowd: sources.crowd.channel,
      now,
      viewFor: (screen) => publisher.view(screen),
    });
  }
  return { parts, sources, shows, access, announce, startAnswering };
}
