import { moveChart, tagOf } from '../../../engine/chart.ts';
import type { Call, Moment, Presented } from '../../../engine/presenter.ts';
import { showHowToPlay } from '../../../rounds/opening/presenter.ts';
import type { Message } from '../../../wire/catalogue.ts';
import { CONTESTANT, partnerOf, teamOf } from '../../../wire/seating.ts';
import type { Players, Seat } from '../../../wire/terms.ts';
import { gameChart } from '../charts/game-chart.ts';
import { messages as m } from '../messages.ts';
import { potsInPlay } from '../payouts.ts';
import { bonusTeam, bonusTurn, type PasswordState, puzzlePairs } from '../state.ts';
import { alphabeticsCard, cashwordCard } from './how-to-play.ts';

const BEATS = { cashword: m.cashword, winner: m.theWinner, swap: m.theSwap };

/** What `next` leads to from a round's result, found by asking the game chart. */
export function afterRound({ game }: PasswordState): Message {
  const { snapshot } = moveChart(gameChart, game, { type: 'next' }, { at: 0, cues: [] });
  const beat =
    snapshot.status === 'done' ? 'winner' : tagOf(snapshot, ['cashword', 'winner', 'swap'] as const);
  return beat ? BEATS[beat]() : m.round({ round: game.context.round + 1 });
}

export function swapCall(players: Players, seat: Seat): Call {
  const team = teamOf(seat, true);
  const partner = seat === CONTESTANT[team] ? partnerOf(team, true) : CONTESTANT[team];
  return [m.changePartners(), m.newPartner({ partner: players[partner] })];
}

/** The beats between rounds. */
export function presentLink(state: PasswordState, moment: Moment): Presented {
  const { game, ladder, reign } = state;
  const { rules } = game.context;
  const { players, status, money, book, sequel } = moment;
  const pots = potsInPlay(rules, book);
  const team = bonusTeam(state);
  const name = players[CONTESTANT[team]];

  if (game.hasTag('ladder')) {
    const { round, won, goal } = ladder.context;
    const pairs = puzzlePairs(state);
    const [a, b, opener] = [
      players[pairs.a.giver],
      players[pairs.b.giver],
      players[pairs[state.opener].giver],
    ];
    const values = { round, stake: money(status.stake), a, b, opener };
    return {
      scene: { kind: 'ladder', rungs: rules.ladder, round, won, goal, pots },
      bed: 'think',
      heading: m.roundFor(values),
      lines: [m.givers(values), m.announceRound(values), m.nthPassword({ nth: 1 })],
    };
  }
  if (game.hasTag('swap')) {
    const pairs = { left: players.p1, leftPartner: players.p4, right: players.p3, rightPartner: players.p2 };
    return {
      scene: { kind: 'swap' },
      bed: 'theme',
      heading: m.theSwap(),
      lines: [m.changePartners(), m.announceSwap(pairs), m.round({ round: status.round + 1 })],
    };
  }
  if (game.hasTag('cashword')) {
    const [scene, say] = showHowToPlay(cashwordCard(rules, moment), moment);
    const desk = { buttons: [{ action: 'skip-cashword', label: m.skipCashword() }] };
    return { scene, bed: 'think', heading: m.howToPlayCashword(), lines: [null, say, m.thePot()], desk };
  }
  if (game.hasTag('how-to-play')) {
    const [scene, say] = showHowToPlay(alphabeticsCard(rules, moment), moment);
    const upNext = m.seesTheTen({ giver: players[bonusTurn(state).giver] });
    return { scene, bed: 'think', heading: m.howToPlayAlphabetics(), lines: [null, say, upNext] };
  }
  if (!reign) {
    const values = { name, score: money(status.score[team]) };
    const people = moment.pairOf(team);
    const over = game.status === 'done';
    const upNext = over ? m.newGame() : rules.alphabetics ? m.alphabetics() : m.theChampion();
    const announce = rules.alphabetics && !over ? m.announceWinner : m.announceWin;
    return {
      scene: { kind: 'winner', team },
      bed: 'theme',
      heading: m.theWinner(),
      lines: [people ? m.pairWinsTheGame({ people }) : m.winsTheGame(values), announce(values), upNext],
    };
  }
  // The host may retire them while their card is up.
  const retires = reign.retires || !book.champion;
  const run = { name, wins: reign.wins, total: money(reign.total) };
  const sitsOut = sequel?.returning.includes(CONTESTANT[team]) === false;
  const nextPots = sequel?.samePots === false ? {} : pots;
  return {
    scene: { kind: 'champion', team, name, ...reign, retires, sitsOut, pots: nextPots },
    bed: 'theme',
    heading: m.theChampion(),
    lines: retires
      ? [m.retires(run), m.announceRetiring(run), m.newGame()]
      : [m.isChampion(run), m.announceChampion(run), m.newGame()],
  };
}
