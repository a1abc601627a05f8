import { roundOf } from '../../../engine/chart.ts';
import type { Moment, Presented, Presenter } from '../../../engine/presenter.ts';
import { messages as opening } from '../../../rounds/opening/messages.ts';
import { inTossUp } from '../../../rounds/opening/opening.ts';
import { openingChart } from '../../../rounds/opening/opening-chart.ts';
import {
  type Billing,
  presentOpening,
  showHowToPlay,
  tossUpCall,
} from '../../../rounds/opening/presenter.ts';
import { teamOf } from '../../../wire/seating.ts';
import type { Turn } from '../../../wire/terms.ts';
import type { ClassicState } from '../charts/game-chart.ts';
import { lightningChart } from '../charts/lightning-chart.ts';
import { wordChart } from '../charts/word-chart.ts';
import { messages as m } from '../messages.ts';
import type { ClassicRules } from '../rules.ts';
import { lightningTurn, wordPairs } from '../status.ts';
import { boardLines } from './board-lines.ts';
import { placeOf, presentLightning } from './lightning.ts';
import { playAlongWith, presentWord } from './word.ts';

const billing = ({ wordValue, fall, goal, prize }: ClassicRules, { money }: Moment): Billing => ({
  firstUp: m.word({ number: 1 }),
  howToPlay: {
    title: m.title(),
    steps: [
      m.explainClue(),
      m.explainTurns(),
      m.explainValue({ points: wordValue, fall }),
      m.explainGoal({ points: goal, prize: money(prize) }),
    ],
  },
});

function presentLightningCard(state: ClassicState, moment: Moment): Presented {
  const { lightningWords: words, seconds, perWord } = state.game.context.rules;
  const steps = [
    m.explainLightning({ words, seconds }),
    m.explainAnyClues(),
    m.explainPass(),
    (moment.inPoints ? m.explainScore : m.explainPay)({ perWord: moment.money(perWord) }),
  ];
  const [scene, say] = showHowToPlay({ title: m.lightning(), steps }, moment);
  const upNext = m.seesTheFirst({ giver: moment.players[lightningTurn(state).giver] });
  return { scene, bed: 'think', heading: m.howToPlayLightning(), lines: [null, say, upNext] };
}

function presentWinner(state: ClassicState, { players, status, money, pairOf }: Moment): Presented {
  const { rules } = state.game.context;
  const team = status.winner ?? 'a';
  const over = state.game.status === 'done';
  const people = pairOf(team);
  const pairWins = people && m.pairWins({ people });
  const win = {
    name: players[lightningTurn(state).guesser],
    points: status.score[team],
    prize: money(rules.prize),
    amount: money(status.winnings[team]),
  };
  return {
    scene: { kind: 'winner', team },
    bed: 'theme',
    heading: m.theWinner(),
    lines:
      over && rules.lightning
        ? [pairWins ?? m.takesHome(win), m.announceTotal(win), m.newGame()]
        : [pairWins ?? m.winsTheGame(win), m.announceWinner(win), over ? m.newGame() : m.lightning()],
  };
}

/** While a word's result shows, the next givers get ready. */
function pairsInPlay(state: ClassicState): Turn[] {
  const { number, winner, rules } = state.game.context;
  const resultShows = state.round?.status === 'done';
  if (inTossUp(roundOf(state, openingChart))) return [];
  if (!winner) return Object.values(wordPairs(number + (resultShows ? 1 : 0)));
  return rules.lightning && !(resultShows && state.game.hasTag('lightning')) ? [lightningTurn(state)] : [];
}

export const classicPresenter: Presenter<ClassicState> = {
  present(state, moment) {
    const welcome = roundOf(state, openingChart);
    const [word, lightning] = [roundOf(state, wordChart), roundOf(state, lightningChart)];
    if (welcome) return presentOpening(welcome, moment, billing(state.game.context.rules, moment));
    if (word) return presentWord(state, word, moment);
    if (lightning) return presentLightning(state, lightning, moment);
    return (state.game.hasTag('how-to-play') ? presentLightningCard : presentWinner)(state, moment);
  },

  roles(state, { status: { word, segment } }) {
    const pairs = pairsInPlay(state);
    const giving = segment !== 'toss-up' && state.round?.status === 'active';
    return {
      givers: pairs.map((pair) => pair.giver),
      guessers: pairs.map((pair) => pair.guesser),
      secret: giving && word ? { label: m.thePasswordIs(), word, rows: [] } : null,
      publicRows: [],
      teamOf: (seat) => teamOf(seat, false),
      between: (seat) => tossUpCall(roundOf(state, openingChart), seat),
    };
  },

  call({ status: { turn, stake }, players }, seat, state) {
    const lightning = roundOf(state, lightningChart);
    const guesses = seat === turn?.guesser;
    if (lightning) return [guesses ? m.yourGuess() : m.yourClue(), placeOf(lightning)];
    if (!turn || guesses) return undefined;
    return [m.yourClue(), m.oneWordFor({ guesser: players[turn.guesser], points: stake })];
  },

  playAlong(state) {
    const word = roundOf(state, wordChart);
    return word && playAlongWith(word);
  },

  boardLines,
  lineup: ({ game }) => ({ swapped: false, goal: game.context.rules.goal }),
  spareAll: (segment) => (segment === 'toss-up' ? opening.spareCard() : m.spareWord()),
};
