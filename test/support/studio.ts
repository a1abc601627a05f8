import { Judge } from '../../electron/server/judge/judge.ts';
import { supplyInOrder } from '../../show/engine/deal.ts';
import { MemoryArchive } from '../../show/engine/journal/archive.ts';
import { Journal } from '../../show/engine/journal/journal.ts';
import { Dealer } from '../../show/evening/dealer.ts';
import { Interruption } from '../../show/evening/interruption.ts';
import { Show } from '../../show/evening/show.ts';
import { inEnglish, showJournal } from '../../show/evening/state.ts';
import { apiState } from '../../show/evening/views/host.ts';
import { snapshotOf } from '../../show/evening/views/snapshot.ts';
import { viewFor } from '../../show/evening/views/view-for.ts';
import { INTERRUPTING_GAME, ruleSetOf } from '../../show/games/definitions.ts';

import { NO_PRODUCTION } from '../../show/wire/production.ts';

const list = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));

/** Material whose every word says where it belongs. `spell` can rewrite each of them. */
export function material({ count = 30, spell = (word) => word } = {}) {
  const all = (words) => words.map(spell);
  return {
    puzzle: list(count, (n) => ({
      kind: 'puzzle',
      answer: spell(`ANSWER${n}`),
      words: all(list(5, (w) => `P${n}W${w}`)),
      spares: all([`P${n}SPARE`]),
      also: all([`ALSO${n}`]),
    })),
    cashword: list(count, (n) => ({ kind: 'cashword', answer: spell(`CASH${n}`), words: [] })),
    word: list(count, (n) => ({ kind: 'word', answer: spell(`WORD${n}X`), words: [] })),
    alphabetics: list(count, (n) => ({
      kind: 'alphabetics',
      answer: '',
      words: all([...'ABCDEFGHIJ'].map((letter) => `${letter}SET${n}`)),
      spares: all([...'ABCDEFGHIJ'].flatMap((letter) => [`${letter}SPARE${n}`, `${letter}OTHER${n}`])),
    })),
    card: list(count, (n) => ({
      kind: 'card',
      answer: spell(`CARD${n}`),
      words: all(list(9, (c) => `K${n}C${c}`)),
    })),
  };
}

const ROOM = {
  cover: null,
  hidden: false,
  giversConfirmed: true,
  tellViewers: false,
  typedPlay: false,
  appeal: null,
  rehearsal: false,
  saved: true,
  crowd: null,
};

/** A test that types must first await `judge.ready()`. */
export const judge = new Judge();

export const PLAYERS = { p1: 'Ana', p2: 'Ben', p3: 'Cleo', p4: 'Dev' };

/** Remembers what the host would have been told. */
export class WatchedArchive extends MemoryArchive {
  reports = [];

  trim(id) {
    this.reports.push(['trim', id]);
    super.trim(id);
  }

  replace(id, text) {
    this.reports.push(['replace', id]);
    super.replace(id, text);
  }

  unusable(id) {
    this.reports.push(['unusable', id]);
  }
}

export const copyOf = ({ files }) => new WatchedArchive(new Map(files));

/** The engine alone, with a clock that moves only when told to. */
export function studio({
  rules = {},
  queues = material(),
  archive = new WatchedArchive(),
  quizArchive = new WatchedArchive(),
  lineup = { format: 'super-password', players: PLAYERS, kept: null },
  random = 0,
  now = 0,
  say = inEnglish,
  production = NO_PRODUCTION,
  noHost = false,
} = {}) {
  let buzzed = null;
  const room = () => ({ ...ROOM, noHost, buzzers: { armed: false, winner: buzzed } });
  const interruption = new Interruption(INTERRUPTING_GAME, quizArchive, INTERRUPTING_GAME.initial({}));
  const world = {
    now: () => now,
    wall: () => 1_800_000_000_000 + now,
    random: () => random,
    dealer: new Dealer(() => supplyInOrder(queues)),
    lineup: () => lineup,
    say: () => say,
    production: () => production,
    judge,
    noHost: () => noHost,
    rulesFor: (format) => ({ ...ruleSetOf(format).rules, ...rules }),
  };
  const show = new Show(new Journal(archive, showJournal()), interruption, world);

  const it = {
    show,
    archive,
    quizArchive,
    cues: [],
    get state() {
      return apiState(show, snapshotOf(show, buzzed), room());
    },
    get scene() {
      return it.view('stage').scene;
    },
    view: (screen, changes = {}) =>
      viewFor(screen, show, snapshotOf(show, buzzed), { ...room(), ...changes }),
    reopen: () =>
      studio({
        rules,
        queues,
        archive: copyOf(archive),
        quizArchive: copyOf(quizArchive),
        lineup,
        random,
        now,
        say,
        production,
        noHost,
      }),
    /** Says who has won the race, or null. */
    buzz(player) {
      buzzed = player;
    },

    /** A string stands for a command with no fields. */
    send(...commands) {
      for (const each of commands) {
        const command = typeof each === 'string' ? { type: each } : each;
        it.cues = [];
        if (command.type === 'undo' || command.type === 'redo') show.travel(command.type);
        else if (command.type === 'pause' || command.type === 'resume') show[command.type]();
        else if (command.type in INTERRUPTING_GAME.commands || (command.player && !command.name))
          show.interrupt(command);
        else it.cues = show.command(command);
      }
      return it.state;
    },
    settle() {
      while (it.state.awaiting === 'next') it.send('next');
      return it.state;
    },
    /** Goes on through the pauses before each command. */
    play(...commands) {
      for (const command of commands) {
        it.settle();
        it.send(command);
      }
      return it.state;
    },
    start(format = 'super-password', fields = { first: 'a' }) {
      it.send({ type: 'start', format, ...fields });
      return it.settle();
    },
    /** Lets time pass, a beat at a time. */
    wait(ms) {
      for (let left = ms; left > 0; left -= 500) {
        now += Math.min(left, 500);
        it.cues = show.tick() ?? it.cues;
      }
      return it.state;
    },
    sleep(ms) {
      now += ms;
      show.tick();
      return it.state;
    },
    /** Has a team guess a password and solve the puzzle. */
    winRound(team = 'a') {
      if (it.settle().awaiting === 'option') it.send('play');
      const contestant = team === 'a' ? 'p1' : 'p3';
      const ours = it.view('stage').podiums[team].people.map(({ seat }) => seat);
      if (!ours.includes(it.state.turn.guesser) && it.state.turn.giver !== contestant) it.send('wrong');
      return it.send('right', 'right');
    },
    /** Has a team win every round, missing any Cashword, up to the start of the Alphabetics clock. */
    toAlphabetics(team = 'a') {
      while (it.settle().segment !== 'alphabetics') {
        if (it.state.segment === 'cashword') it.send('illegal');
        else it.winRound(team);
      }
      return it.state;
    },
    /** Plays a whole game with `words` right in Alphabetics. */
    wholeGame({ team = 'a', words = 0, format = 'super-password' } = {}) {
      it.start(format, {});
      it.toAlphabetics(team);
      it.send(...times(words, 'right'), ...(words < 10 ? ['end-round'] : []));
      return it.settle();
    },
  };
  return it;
}

export const times = (count, command) => list(count, () => command);
