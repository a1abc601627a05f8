import type { Lines, Moment, PlayAlong, Presented } from '../../../engine/presenter.ts';
import { ILLEGAL_BUTTONS } from '../../../wire/terms.ts';
import { type ClassicState, nextOpener } from '../charts/game-chart.ts';
import { teamOnTurn, teamUp, type Word } from '../charts/word-chart.ts';
import { messages as m } from '../messages.ts';
import { turnsIn, valueAfter } from '../rules.ts';
import { wordPairs } from '../status.ts';

export function presentWord(state: ClassicState, chart: Word, moment: Moment): Presented {
  const { rules, word, opener, turnsUsed } = chart.context;
  const { round: number, stake: points } = moment.status;
  const over = chart.status === 'done';
  const turns = Array.from({ length: turnsIn(rules) }, (_, turn) => ({
    value: valueAfter(rules, turn),
    team: teamOnTurn(opener, turn),
  }));
  return {
    scene: {
      kind: 'word',
      number,
      turns,
      turn: turnsUsed,
      word: over ? word.answer : null,
      winner: chart.output?.winner ?? null,
    },
    bed: over ? null : 'think',
    heading: over ? m.word({ number }) : m.wordFor({ number, points }),
    lines: over ? resultLines(state, chart, moment) : turnLines(chart, moment),
    desk: { word: word.answer, also: word.also ?? [], buttons: ILLEGAL_BUTTONS },
  };
}

export const playAlongWith = ({ context: { rules, word, turnsUsed }, status }: Word): PlayAlong => ({
  item: word,
  ask: m.nameThePassword(),
  hint: turnsUsed + 1,
  hints: [],
  nameOf: (count) => m.cluesGiven({ count }),
  points: 100 * valueAfter(rules, turnsUsed),
  shown: status === 'done',
});

function turnLines({ context }: Word, { players, status }: Moment): Lines {
  const { giver, guesser } = wordPairs(status.round)[teamUp(context)];
  const turn = { giver: players[giver], guesser: players[guesser], points: status.stake };
  const last = status.cluesLeft === 1;
  const call = context.turnsUsed === 0 ? m.firstTurn : last ? m.lastTurn : m.nextTurn;
  return [
    m.givesTo(turn),
    (context.closeUsed ? m.soClose : call)(turn),
    (last ? m.afterLastTurn : m.afterTurn)(turn),
  ];
}

function resultLines({ game }: ClassicState, chart: Word, { players, status }: Moment): Lines {
  const number = status.round + 1;
  const upNext = status.winner
    ? m.theWinner()
    : m.nextWord({ number, giver: players[wordPairs(number)[nextOpener(game.context)].giver] });
  const word = chart.context.word.answer;
  if (chart.hasTag('given-away')) return [m.nobodyScores(), m.givenAway({ word }), upNext];
  if (!chart.output?.winner) return [m.nobodyGotIt(), m.unguessed({ word }), upNext];
  const { guesser, giver } = wordPairs(1)[chart.output.winner];
  const result = { word, points: status.stake, team: [players[guesser], players[giver]] };
  return [m.scores(result), m.guessed(result), upNext];
}
