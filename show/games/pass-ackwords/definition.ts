import type { EventFromLogic, SnapshotFrom } from 'xstate';
import { beginChart, moveChart, takes } from '../../engine/chart.ts';
import type { Game, Move, Scope } from '../../engine/game.ts';
import { type Opening, openingBuzzJob, openingStatus, stepOpening } from '../../rounds/opening/opening.ts';
import { openingChart } from '../../rounds/opening/opening-chart.ts';
import { pairs } from '../../wire/seating.ts';
import type { GameStatus } from '../../wire/state.ts';
import { otherTeam, type Team } from '../../wire/terms.ts';
import { cardChart, turnOf } from './charts/card-chart.ts';
import { gameChart, winnerOf } from './charts/game-chart.ts';
import { PASS_ACKWORDS_FIELDS, type PassAckwordsRules, passAckwordsRulesSchema } from './rules.ts';

export type Card = SnapshotFrom<typeof cardChart>;

export interface PassAckwordsState {
  game: SnapshotFrom<typeof gameChart>;
  opening: Opening | null;
  /** The card in play, or whose result is showing. */
  card: Card | null;
}

/** p1 and p3 give on the first card, and teammates trade roles after each. */
export const cardPairs = (number: number) => pairs(number % 2 === 1, false);
export const cardWinner = (card: Card): Team | null =>
  card.matches('won') ? otherTeam(card.context.giving) : null;

function step(state: PassAckwordsState, move: Move, scope: Scope): PassAckwordsState {
  if (state.opening && takes(state.opening, move)) {
    const opening = stepOpening(state.opening, move, scope);
    if (opening.status !== 'done') return { ...state, opening };
    return tellGame(state, { type: 'opened', opener: opening.context.opener }, scope);
  }
  if (state.card && takes(state.card, move)) {
    const card = moveChart(cardChart, state.card, move, scope).snapshot;
    if (card.status !== 'done') return { ...state, card };
    return tellGame({ ...state, card }, { type: 'cardOver', winner: cardWinner(card) }, scope);
  }
  return tellGame(state, move, scope);
}

function tellGame(
  state: PassAckwordsState,
  event: Move | EventFromLogic<typeof gameChart>,
  scope: Scope,
): PassAckwordsState {
  const { snapshot: game, asks } = moveChart(gameChart, state.game, event, scope);
  if (!asks.includes('dealCard'))
    return { game, opening: null, card: game.matches('card') ? state.card : null };
  const input = {
    card: scope.draw('card'),
    pairs: cardPairs(game.context.card),
    opener: game.context.opener,
  };
  return { game, opening: null, card: beginChart(cardChart, input, scope).snapshot };
}

function cardStatus(card: Card | null): Partial<GameStatus> {
  if (card?.status !== 'active') return {};
  const { context } = card;
  return {
    awaiting: card.matches('picking') ? 'pick' : 'guess',
    turn: turnOf(context, context.giving),
    word: context.card.answer,
    cluesLeft: context.card.words.length - context.picked.length,
  };
}

export const passAckwords: Game<PassAckwordsState, PassAckwordsRules> = {
  charts: [gameChart, openingChart, cardChart],
  rulesSchema: passAckwordsRulesSchema,
  fields: PASS_ACKWORDS_FIELDS,
  seats: {
    p1: 'Left team, gives first',
    p2: 'Left team, guesses first',
    p3: 'Right team, gives first',
    p4: 'Right team, guesses first',
  },
  scoring: 'cards',
  hand: { card: 16 },
  step,
  begin(rules, toss, scope) {
    const tossUpDue = rules.firstCard === 'toss-up' && !toss.first;
    const input = {
      opener: toss.first ?? toss.drawn,
      tossUpDue,
      showSeating: true,
      howToPlay: rules.howToPlay,
    };
    return {
      game: beginChart(gameChart, { rules }, scope).snapshot,
      opening: beginChart(openingChart, input, scope).snapshot,
      card: null,
    };
  },
  running: ({ game, opening, card }) => [game, opening, card].filter((chart) => chart !== null),
  status: ({ game, opening, card }) => ({
    segment: game.status === 'done' ? 'over' : 'card',
    awaiting: game.status === 'done' ? 'start' : 'next',
    round: game.context.card,
    stake: 0,
    turn: null,
    word: null,
    cluesLeft: null,
    score: game.context.score,
    winnings: { a: 0, b: 0 },
    winner: winnerOf(game.context),
    ...(opening ? openingStatus(opening) : cardStatus(card)),
  }),
  buzzJob({ opening, card }) {
    if (opening) return openingBuzzJob(opening);
    const { awaiting, turn } = cardStatus(card);
    return awaiting === 'guess' && turn ? { job: 'review', seats: [turn.guesser] } : null;
  },
  pots: () => ({}),
  deadline: () => null,
  spareLetter: () => null,
  record: ({ game }) => ({
    outcome: game.matches('over') ? 'finished' : game.matches('abandoned') ? 'abandoned' : 'playing',
    reign: null,
    pots: [],
  }),
};
