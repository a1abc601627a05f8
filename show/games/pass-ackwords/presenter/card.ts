import type { Lines, Moment, PlayAlong, Presented } from '../../../engine/presenter.ts';
import type { Row } from '../../../wire/seat-view.ts';
import { CONTESTANT, partnerOf } from '../../../wire/seating.ts';
import { otherTeam, type Players, type Team } from '../../../wire/terms.ts';
import { type Card, turnOf } from '../charts/card-chart.ts';
import { messages as m } from '../messages.ts';

/** The given clues, shown again or spelled out. `spelling` is a place in the order given. */
export interface CardAside {
  reviewing?: boolean;
  spelling?: number | null;
}

export const namesIn = (players: Players, team: Team) => [
  players[CONTESTANT[team]],
  players[partnerOf(team, false)],
];

export const givenClues = ({ context }: Card) =>
  context.picked.map((place, order) => ({
    clue: context.card.words[place] ?? '',
    ...turnOf(context, order % 2 ? otherTeam(context.opener) : context.opener),
  }));

export function cardRows(chart: Card): Row[] {
  const { card, picked } = chart.context;
  const current = chart.hasTag('guess') ? picked.at(-1) : undefined;
  return card.words.map((text, place) => ({
    text,
    state: place === current ? 'current' : picked.includes(place) ? 'used' : 'open',
  }));
}

export function playAlongWith(chart: Card): PlayAlong {
  const { card, picked } = chart.context;
  return {
    item: card,
    ask: m.nameTheAnswer(),
    hint: picked.length,
    hints: givenClues(chart).map(({ clue }) => clue),
    nameOf: (count) => m.cluesGiven({ count }),
    points: 100 * (card.words.length + 1 - picked.length),
    shown: chart.status === 'done',
  };
}

export function presentCard(chart: Card, { players, status, aside }: Moment): Presented {
  const { card, giving } = chart.context;
  const turn = turnOf(chart.context, giving);
  const pair = { giver: players[turn.giver], guesser: players[turn.guesser] };
  const given = givenClues(chart);
  const winner = chart.output?.winner ?? null;
  const over = chart.status === 'done';
  const { spelling = null, reviewing = false }: CardAside = aside ?? {};

  function lines(): Lines {
    const afterCard = status.winner ? m.theWinners() : m.nextCard({ number: status.round + 1 });
    const result = { answer: card.answer, team: winner ? namesIn(players, winner) : [] };
    if (winner) return [m.winTheCard(result), m.cardWon(result), afterCard];
    if (over) return [m.nobodyWins(), m.cardLost(result), afterCard];
    if (chart.hasTag('pick')) return [m.picks(pair), m.askToPick(pair), m.oneGuess(pair)];
    const clues = given.map(({ clue }) => clue);
    const say =
      spelling !== null
        ? m.spelled({ letters: [...(clues[spelling] ?? '')].join('-') })
        : reviewing
          ? m.soFar({ clues: clues.join(', ') })
          : m.yourClue({ ...pair, clue: clues.at(-1) ?? '' });
    return [m.toGuess(pair), say, m.afterGuess(pair)];
  }

  return {
    scene: {
      kind: 'card',
      number: status.round,
      phase: over ? 'over' : chart.hasTag('pick') ? 'pick' : 'guess',
      given,
      spelling,
      reviewing,
      card: over ? { answer: card.answer, clues: card.words } : null,
      winner,
    },
    bed: over ? null : 'think',
    heading: m.card({ number: status.round }),
    lines: lines(),
    desk: {
      wordLabel: m.answer(),
      word: card.answer,
      forAnswer: true,
      also: card.also ?? [],
      rows: cardRows(chart).map((row, place) => ({ ...row, action: `pick-${place + 1}` })),
      buttons: [
        { action: 'spell', label: spelling ? m.spellEarlier() : m.spell() },
        { action: 'review', label: reviewing ? m.endReview() : m.review() },
      ],
    },
  };
}
