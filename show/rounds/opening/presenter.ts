import { tagOf } from '../../engine/chart.ts';
import type { Call, Lines, Moment, Presented } from '../../engine/presenter.ts';
import type { Message } from '../../wire/catalogue.ts';
import { CONTESTANT } from '../../wire/seating.ts';
import type { Scene } from '../../wire/stage-view.ts';
import type { Seat } from '../../wire/terms.ts';
import { messages as m } from './messages.ts';
import { inTossUp, type Opening } from './opening.ts';
import { racers } from './opening-chart.ts';

export interface HowToPlay {
  title: Message;
  steps: Message[];
}

/** What a game tells the opening of itself. */
export interface Billing {
  howToPlay: HowToPlay;
  /** What follows the opening. */
  firstUp: Message;
}

/** A how-to-play card, and the host's reading of it. */
export function showHowToPlay({ title, steps }: HowToPlay, { say }: Moment): [Scene, Message] {
  const lines = steps.map((step) => say(step));
  return [{ kind: 'how-to-play', heading: say(title), lines }, m.readOut({ lines: lines.join(' ') })];
}

export function presentOpening(opening: Opening, moment: Moment, billing: Billing): Presented {
  if (inTossUp(opening)) return presentTossUp(opening, moment, billing);
  const { players, book } = moment;
  const { opener, tossUpDue, showSeating, howToPlay } = opening.context;
  const pairs = { left: players.p1, leftPartner: players.p2, right: players.p3, rightPartner: players.p4 };
  const afterRules = tossUpDue
    ? m.theTossUp()
    : m.firstUp({ round: billing.firstUp, name: players[CONTESTANT[opener]] });
  const afterSeating = howToPlay ? m.howToPlay() : afterRules;

  const beat = (heading: Message, scene: Scene, say: Message, upNext: Message): Presented => ({
    scene,
    bed: 'theme',
    heading,
    lines: [null, say, upNext],
    desk: {
      buttons: [
        { action: 'left', label: m.opens({ name: players.p1 }) },
        { action: 'right-side', label: m.opens({ name: players.p3 }) },
        { action: 'toss-up', label: m.tossUp() },
      ],
    },
  });

  switch (tagOf(opening, ['titles', 'introductions', 'seating'] as const)) {
    case 'titles':
      return beat(m.titles(), { kind: 'titles' }, m.welcome(), m.meetThePlayers());
    case 'introductions': {
      const say = book.champion
        ? m.introduceChampion({ ...pairs, champion: players[book.champion.seat] })
        : m.introduce(pairs);
      return beat(
        m.meetThePlayers(),
        { kind: 'introductions' },
        say,
        showSeating ? m.theSeating() : afterSeating,
      );
    }
    case 'seating':
      return beat(m.takeYourSeats(), { kind: 'seating' }, m.sitDown(pairs), afterSeating);
    default:
      return beat(m.howToPlay(), ...showHowToPlay(billing.howToPlay, moment), afterRules);
  }
}

/** What a seat is told in a toss-up, unless it is racing or answering. */
export function tossUpCall(opening: Opening | null, seat: Seat): Call | undefined {
  if (!opening || !inTossUp(opening) || opening.hasTag('revealed')) return undefined;
  if (!Object.values(CONTESTANT).includes(seat)) return [m.tossUp(), m.forContestants()];
  if (opening.context.lockedOut.includes(seat)) return [m.lockedOut(), m.backIn()];
  return opening.context.buzzed ? [m.tossUp(), m.ifTheyMiss()] : [m.fingers(), m.firstToName()];
}

function presentTossUp(opening: Opening, { players }: Moment, { firstUp }: Billing): Presented {
  const { card, cluesRead, lockedOut, buzzed, opener } = opening.context;
  const clues = card?.words ?? [];
  const [clue, answer] = [clues[cluesRead - 1], card?.answer ?? ''];
  const [won, over] = [opening.hasTag('won'), opening.hasTag('revealed')];
  const moreClues = cluesRead < clues.length ? m.nextClue() : m.theAnswer();

  function lines(): Lines {
    const opens = { answer, name: players[CONTESTANT[opener]] };
    if (over) return [m.teamOpens(opens), won ? m.won(opens) : m.unclaimed(opens), firstUp];
    if (buzzed)
      return [m.toAnswer({ name: players[buzzed] }), m.recognise({ name: players[buzzed] }), m.rightOpens()];
    if (!clue) return [m.fingers(), m.explain(), m.firstClue()];
    const [left, both] = racers(opening.context);
    if (!left) return [m.bothOut(), m.bothMissed(), moreClues];
    return both
      ? [m.race(), m.clue({ clue }), moreClues]
      : [m.mayBuzz({ name: players[left] }), m.overTo({ name: players[left] }), moreClues];
  }

  return {
    scene: {
      kind: 'toss-up',
      clues: clues.slice(0, cluesRead),
      answer: over ? answer : null,
      lockedOut,
      buzzed,
      winner: won ? opener : null,
    },
    bed: over ? null : 'think',
    heading: m.tossUp(),
    lines: lines(),
    desk: {
      wordLabel: m.answer(),
      word: answer,
      forAnswer: true,
      also: card?.also ?? [],
      rows: clues.map((text, index) => ({
        text,
        state: index === cluesRead - 1 ? 'current' : index < cluesRead ? 'used' : 'open',
      })),
      buttons: [
        { action: 'left', label: m.buzzed({ name: players.p1 }) },
        { action: 'right-side', label: m.buzzed({ name: players.p3 }) },
      ],
    },
  };
}
