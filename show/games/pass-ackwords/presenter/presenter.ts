import { roundOf } from '../../../engine/chart.ts';
import type { Presenter } from '../../../engine/presenter.ts';
import { messages as opening } from '../../../rounds/opening/messages.ts';
import { openingChart } from '../../../rounds/opening/opening-chart.ts';
import { type Billing, presentOpening, tossUpCall } from '../../../rounds/opening/presenter.ts';
import { teamOf } from '../../../wire/seating.ts';
import { cardChart, cardPairs } from '../charts/card-chart.ts';
import type { PassAckwordsState } from '../charts/game-chart.ts';
import { messages as m } from '../messages.ts';
import { boardLines } from './board-lines.ts';
import { type CardAside, cardRows, givenClues, namesIn, playAlongWith, presentCard } from './card.ts';

const billing = (goal: number): Billing => ({
  firstUp: m.card({ number: 1 }),
  howToPlay: {
    title: m.title(),
    steps: [m.explainCard(), m.explainGiving(), m.explainPicking(), m.explainGoal({ goal })],
  },
});

export const passAckwordsPresenter: Presenter<PassAckwordsState> = {
  present(state, moment) {
    const [welcome, card] = [roundOf(state, openingChart), roundOf(state, cardChart)];
    if (welcome) return presentOpening(welcome, moment, billing(state.game.context.rules.goal));
    if (card) return presentCard(card, moment);
    const team = moment.status.winner ?? 'a';
    const { a, b } = moment.status.score;
    const result = { team: namesIn(moment.players, team), won: Math.max(a, b), lost: Math.min(a, b) };
    return {
      scene: { kind: 'winner', team },
      bed: 'theme',
      heading: m.theWinners(),
      lines: [m.winTheGame(result), m.announceWinners(result), m.newGame()],
    };
  },

  roles(state, { status }) {
    const [{ game }, card] = [state, roundOf(state, cardChart)];
    const live = card?.status === 'active' ? card : null;
    // While a result shows, the next card's givers get ready.
    const idle = status.winner || status.segment !== 'card';
    const pairs = idle ? [] : Object.values(cardPairs(game.context.card + (card && !live ? 1 : 0)));
    const given = live ? givenClues(live) : [];
    return {
      givers: pairs.map((pair) => pair.giver),
      guessers: pairs.map((pair) => pair.guesser),
      secret: live && { label: m.theAnswerIs(), word: live.context.card.answer, rows: cardRows(live) },
      publicRows: given.map(({ clue }, order) => ({
        text: clue,
        state: order === given.length - 1 && status.awaiting === 'guess' ? 'current' : 'open',
      })),
      teamOf: (seat) => teamOf(seat, false),
      between: (seat) => tossUpCall(roundOf(state, openingChart), seat),
    };
  },

  call: ({ status: { awaiting, turn }, players }, seat) =>
    awaiting === 'pick' && turn?.giver === seat
      ? [m.pickFor({ guesser: players[turn.guesser] }), m.howToPick()]
      : undefined,

  playAlong(state) {
    const card = roundOf(state, cardChart);
    return card && playAlongWith(card);
  },

  spareAll: () => opening.spareCard(),
  boardLines,
  lineup: ({ game }) => ({ swapped: false, goal: game.context.rules.goal }),

  aside(state, shown: CardAside | null, { type, clue }): CardAside | undefined {
    const card = roundOf(state, cardChart);
    const picked = card?.status === 'active' ? card.context.picked : [];
    if (!picked.length) return undefined;
    if (type === 'review') return { reviewing: !shown?.reviewing, spelling: null };
    if (type !== 'spell') return undefined;
    // Each press spells the clue before, so that one key reaches any of them.
    const order = clue ? picked.indexOf(Number(clue) - 1) : (shown?.spelling ?? picked.length) - 1;
    if (clue && order < 0) return undefined;
    return { reviewing: false, spelling: order < 0 ? null : order };
  },
};
