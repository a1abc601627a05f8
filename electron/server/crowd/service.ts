import * as z from 'zod';
import { resultOf } from '../../../show/crowd/tally.ts';
import { inEnglish } from '../../../show/evening/state.ts';
import type { Say } from '../../../show/wire/catalogue.ts';
import type { CrowdSettings } from '../../../show/wire/crowd.ts';
import { nameKey } from '../../../show/wire/names.ts';
import type { Judge } from '../judge/judge.ts';
import type { Parts } from '../parts.ts';
import { switchFields } from '../show/commands.ts';
import { addBoardCommands } from './board-commands.ts';
import { CrowdFeeds } from './feeds.ts';
import { isOnShow, noteSeated, settle } from './follow-show.ts';
import { addMemberCommands, nameField } from './member-commands.ts';
import { oneLine, tidyName } from './nicknames.ts';
import { phoneHandlers } from './phone-commands.ts';
import { CrowdPlayers, type Present } from './players.ts';
import { offerSeats } from './seating.ts';
import { wifiSchema } from './settings.ts';
import type { CrowdSources } from './sources.ts';

/** An audience that has been idle for longer is probably another night's. */
const ONE_NIGHT_MS = 12 * 3600_000;
const PAGE_LINES = 'audience.';

/** The audience plays along. It reads the show, and never moves it. */
export async function crowdService(
  parts: Parts<
    | 'clearNotice'
    | 'clients'
    | 'command'
    | 'events'
    | 'feed'
    | 'note'
    | 'notify'
    | 'now'
    | 'onClose'
    | 'refresh'
    | 'route'
    | 'send'
    | 'show'
    | 'watchFeed'
  >,
  { settings: stored, file, boards, channel }: CrowdSources,
  judge: Judge,
  say: () => Say,
): Promise<void> {
  const settings = () => stored.value;
  let present: Present;
  /** What each phone's own message depends on, apart from its own doings. */
  let told = '';
  const players = new CrowdPlayers(file, judge, settings, () => present, say);
  const leaders = offerSeats(parts, file, changedByHost);
  const feeds = new CrowdFeeds(parts, { file, settings, say, phones: () => channel.size, leaders });

  /** Only what the next command depends on is done at once. Telling the phones follows in slices. */
  function follow(): void {
    const question = parts.show.question();
    const round = question && file.crowd.rounds.get(question.round);
    if (settings().on && question && !round?.seen && (question.shown || isOnShow(parts, question))) {
      file.add({ t: 'seen', round: question.round });
      if (question.shown && round) channel.slices.add(() => noteTally(question.round));
    }
    const view = parts.show.view('crowd');
    const { rehearsal } = view;
    settle(parts, file, rehearsal);
    const { on, next } = parts.show.order();
    present = { question, open: view.open, rehearsal, playing: on, next };
    if (on) noteSeated(file, on);
    channel.slices.add(() => feeds.tellStage());
    channel.share('view', { t: 'view', view, cues: [] });
    const now = JSON.stringify([
      question?.round,
      question?.shown,
      on?.players,
      next.players,
      file.crowd.edition,
    ]);
    if (now !== told) channel.retell();
    told = now;
    feeds.soon();
  }

  function noteTally(round: string): void {
    const question = parts.show.question();
    if (question?.round !== round) return;
    const { had, of } = resultOf(file.crowd.rounds.get(round), question, inEnglish);
    parts.note(`In the audience, ${had} of ${of} had it`);
  }

  function changedByHost(): void {
    file.flush();
    told = '';
    parts.refresh();
    feeds.tellHost();
  }

  const earlier = Date.now() - (file.lastUsed ?? Date.now()) > ONE_NIGHT_MS ? file.crowd : null;
  function warnOfEarlierNight(): void {
    if (!settings().on || file.crowd !== earlier || !earlier.players) return;
    const text =
      'The audience still has its names and points from an earlier night. To start afresh, press New audience on Room → Audience.';
    parts.notify('crowd-earlier', 'warning', text);
  }

  function change(changes: Partial<CrowdSettings>): void {
    stored.set({ ...stored.value, ...changes });
    changedByHost();
  }

  parts.command('crowd', {
    fields: switchFields,
    async run({ on = !settings().on }) {
      if (on) await judge.ready();
      change({ on });
      warnOfEarlierNight();
    },
  });
  parts.command('crowd-clear', {
    run() {
      file.startAfresh();
      parts.clearNotice('crowd-earlier');
      changedByHost();
    },
  });
  for (const [type, setting] of [
    ['crowd-door', 'doorOpen'],
    ['crowd-generate-names', 'generatedNames'],
    ['crowd-top-ten', 'topTen'],
  ] as const)
    parts.command(type, {
      fields: switchFields,
      run: ({ on = !settings()[setting] }) => change({ [setting]: on }),
    });
  parts.command('crowd-wifi', {
    fields: z.object({ wifi: wifiSchema.nullable() }),
    run: ({ wifi }) => change({ wifi }),
  });
  parts.command('crowd-guess', {
    fields: z.object({ name: nameField, text: z.string() }),
    run({ name, text }) {
      const key = `relay:${nameKey(tidyName(name))}`;
      const { crowd } = file;
      players.guess(() => crowd.withKey(key) ?? crowd.named(oneLine(name)) ?? players.join(key, name), text);
      file.flush();
      feeds.soon();
    },
  });
  addMemberCommands(parts, file, changedByHost);
  addBoardCommands(parts, boards, feeds, settings);

  parts.watchFeed('language', ({ tag, lines }) => {
    const own = Object.entries(lines).filter(([id]) => id.startsWith(PAGE_LINES));
    channel.share('language', {
      t: 'feed',
      name: 'language',
      value: { tag, lines: Object.fromEntries(own) },
    });
  });
  parts.watchFeed('look', ({ title }) =>
    channel.share('title', { t: 'feed', name: 'crowdTitle', value: title }),
  );
  parts.watchFeed('joining', ({ addresses }) => {
    const address = addresses?.crowd ?? null;
    if (address === boards.address) return;
    boards.address = address;
    // It may have changed in the middle of publishing.
    if (settings().on) channel.slices.add(() => parts.refresh());
  });
  parts.events.on('published', follow);
  parts.events.on('join', ({ screen }) => (screen === 'house' || screen === 'stream') && follow());
  channel.serve(phoneHandlers({ channel, file, players, say, now: parts.now, changed: () => feeds.soon() }));
  if (settings().on) await judge.ready();
  follow();
  feeds.tellHost();
  warnOfEarlierNight();
}
