import * as z from 'zod';
import { awaitingIn, beginChart, ChartRunner, roundOf } from '../../engine/chart.ts';
import { type Controls, joinControls, type Scope } from '../../engine/game.ts';
import type { GameDefinition } from '../../engine/presenter.ts';
import { goalAt, goalsInWords } from '../../rounds/length.ts';
import { OPENING_CONTROLS, openingBuzzJob, openingStatus } from '../../rounds/opening/opening.ts';
import { openingChart } from '../../rounds/opening/opening-chart.ts';
import { counted } from '../../wire/library.ts';
import { Refusal } from '../../wire/refusal.ts';
import type { GameStatus } from '../../wire/state.ts';
import { cardChart, cardPairs, turnOf } from './charts/card-chart.ts';
import { gameChart, type PassAckwordsState, winnerOf } from './charts/game-chart.ts';
import { passAckwordsPresenter } from './presenter/presenter.ts';
import {
  PASS_ACKWORDS,
  PASS_ACKWORDS_FIELDS,
  type PassAckwordsRules,
  passAckwordsRulesSchema,
} from './rules.ts';

const CLUES = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const clueNumber = z.int().min(1).max(CLUES.length);

const OWN_CONTROLS: Controls = {
  commands: {
    pick: {
      fields: { clue: clueNumber },
      log: ({ giver, guesser, rows }, { clue }) =>
        `${giver} gave ${guesser} clue ${clue}: ${rows()[Number(clue) - 1]?.text}`,
    },
    spell: {
      fields: { clue: clueNumber.optional() },
      only: 'only a Pass-Ackwords clue that has been given can be spelled',
    },
    review: { only: 'only Pass-Ackwords has clues to review' },
  },
  keys: {
    spell: { cap: 'S', codes: ['KeyS'], command: { type: 'spell' } },
    review: { cap: 'V', codes: ['KeyV'], command: { type: 'review' } },
    ...Object.fromEntries(
      CLUES.map((clue) => [
        `pick-${clue}`,
        {
          cap: `${clue}`,
          codes: [`Digit${clue}`, `Numpad${clue}`],
          label: `Clue ${clue}`,
          command: { type: 'pick', clue },
        },
      ]),
    ),
  },
};

const runner = new ChartRunner<typeof gameChart, PassAckwordsState, Scope>(gameChart, {
  dealCard(state, scope) {
    const { card, opener } = state.game.context;
    return {
      ...state,
      round: beginChart(cardChart, { card: scope.draw('card'), pairs: cardPairs(card), opener }, scope),
    };
  },
});

function roundStatus(state: PassAckwordsState): Partial<GameStatus> {
  const [opening, card] = [roundOf(state, openingChart), roundOf(state, cardChart)];
  if (state.game.status === 'done') return { segment: 'over', awaiting: 'start' };
  if (opening) return openingStatus(opening);
  if (card?.status !== 'active') return {};
  const { context } = card;
  return {
    awaiting: awaitingIn(card),
    turn: turnOf(context, context.giving),
    word: context.card.answer,
    cluesLeft: context.card.words.length - context.picked.length,
  };
}

export const passAckwords: GameDefinition<PassAckwordsState, PassAckwordsRules> = {
  ruleSets: { 'pass-ackwords': PASS_ACKWORDS },
  rulesSchema: passAckwordsRulesSchema,
  fields: PASS_ACKWORDS_FIELDS,
  seats: {
    p1: 'Left team, gives first',
    p2: 'Left team, guesses first',
    p3: 'Right team, gives first',
    p4: 'Right team, guesses first',
  },
  scoring: 'cards',
  potNames: {},
  hand: { card: 16 },
  charts: [gameChart, openingChart, cardChart],
  ...joinControls(OPENING_CONTROLS, OWN_CONTROLS),
  refusals: { close: 'Pass-Ackwords allows no second try', clue: 'the clues are picked from the card' },
  presenter: passAckwordsPresenter,
  roundNames: { card: 'Pass-Ackwords cards' },
  optionalParts: {},

  tailor: (rules, { length, explain }) => ({
    ...rules,
    goal: goalAt(length, rules.goal),
    howToPlay: rules.howToPlay && explain,
  }),
  lengths: ({ goal }) => goalsInWords(goal, (cards) => counted(cards, ['card', 'cards'])),

  begin(rules, { first, drawn }, scope) {
    const tossUpDue = rules.firstCard === 'toss-up' && !first;
    const input = { opener: first ?? drawn, tossUpDue, showSeating: true, howToPlay: rules.howToPlay };
    return { game: beginChart(gameChart, { rules }, scope), round: beginChart(openingChart, input, scope) };
  },
  step: (state, move, scope) => runner.step(state, move, scope),
  running: ({ game, round }) => (round ? [game, round] : [game]),
  status: (state) => ({
    segment: 'card',
    awaiting: 'next',
    round: state.game.context.card,
    stake: 0,
    turn: null,
    word: null,
    cluesLeft: null,
    score: state.game.context.score,
    winnings: { a: 0, b: 0 },
    winner: winnerOf(state.game.context),
    ...roundStatus(state),
  }),
  record: ({ game }) => ({ outcome: game.output?.outcome ?? 'playing', reign: null, pots: [] }),
  pots: () => ({}),
  winStage: ({ game }) => (game.output?.outcome === 'finished' ? 'announced' : null),
  rescore({ game, round }, score) {
    const { goal } = game.context.rules;
    if (Math.max(score.a, score.b) > goal)
      throw new Refusal(409, `A team cannot win more than ${goal} cards.`);
    // A finished chart takes no event.
    return { game: { ...game, context: { ...game.context, score } }, round };
  },
  spareSource: () => 'all',
  buzzJob(state) {
    const opening = roundOf(state, openingChart);
    if (opening) return openingBuzzJob(opening);
    const { awaiting, turn } = roundStatus(state);
    return awaiting === 'guess' && turn ? { job: 'review', seats: [turn.guesser] } : null;
  },
  demoMove({ offers }, chance) {
    const picks = Object.values(offers).filter((offer) => offer?.command.type === 'pick');
    const pick = picks[Math.floor(chance * picks.length)];
    return pick && [1500, pick.command];
  },
};
