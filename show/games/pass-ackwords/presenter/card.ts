import { desk, type Moment, type Presented } from '../../../engine/presenter.ts';
import type { Action } from '../../../wire/keys.ts';
import type { Row } from '../../../wire/seat-view.ts';
import { CONTESTANT, partnerOf } from '../../../wire/seating.ts';
import { otherTeam, type Players, type Team } from '../../../wire/terms.ts';
import { turnOf } from '../charts/card-chart.ts';
import { type Card, cardWinner } from '../definition.ts';

export const teamName = (players: Players, team: Team) =>
  `${players[CONTESTANT[team]]} and ${players[partnerOf(team, false)]}`;

export const givenClues = ({ context }: Card) =>
  context.picked.map((place, order) => ({
    clue: context.card.words[place] ?? '',
    ...turnOf(context, order % 2 ? otherTeam(context.opener) : context.opener),
  }));

export function cardRows(chart: Card): Row[] {
  const { card, picked } = chart.context;
  const current = chart.matches('guessing') ? picked.at(-1) : undefined;
  return card.words.map((text, place) => ({
    text,
    state: place === current ? 'current' : picked.includes(place) ? 'used' : 'open',
  }));
}

export function presentCard(chart: Card, { players, status, aside }: Moment): Presented {
  const { card, giving } = chart.context;
  const turn = turnOf(chart.context, giving);
  const [giver, guesser] = [players[turn.giver], players[turn.guesser]];
  const given = givenClues(chart);
  const winner = cardWinner(chart);
  const over = chart.status === 'done';
  const spelling = aside?.spelling ?? null;
  const afterCard = status.winner ? 'The winners' : `Card ${status.round + 1}: teammates trade roles`;

  function script(): [caption: string, say: string, upNext: string] {
    if (winner)
      return [
        `${teamName(players, winner)} win the card`,
        `It was ${card.answer}! That card goes to ${teamName(players, winner)}.`,
        afterCard,
      ];
    if (over)
      return ['Nobody wins the card', `Nine clues, and nobody got it. It was ${card.answer}.`, afterCard];
    if (chart.matches('picking'))
      return [
        `${giver} picks a clue for ${guesser}`,
        `${giver}, pick a clue for ${guesser}.`,
        `${guesser} has one guess`,
      ];
    const clues = given.map(({ clue }) => clue);
    const say =
      spelling !== null
        ? `That is spelled ${[...(clues[spelling] ?? '')].join('-')}.`
        : aside?.reviewing
          ? `So far: ${clues.join(', ')}.`
          : `${guesser}, your clue is ${clues.at(-1)}.`;
    return [
      `${guesser} to guess`,
      say,
      `Right: the card goes to ${guesser}'s team. Any form of the answer counts`,
    ];
  }
  const [caption, say, upNext] = script();

  return {
    scene: {
      kind: 'card',
      number: status.round,
      phase: over ? 'over' : chart.matches('picking') ? 'pick' : 'guess',
      given,
      spelling,
      reviewing: aside?.reviewing ?? false,
      card: over ? { answer: card.answer, clues: card.words } : null,
      winner,
    },
    caption,
    bed: over ? null : 'think',
    desk: desk({
      heading: `Card ${status.round}`,
      say,
      upNext,
      wordLabel: 'Answer',
      word: card.answer,
      also: card.also ?? [],
      rows: cardRows(chart).map((row, place) => ({ ...row, action: `pick-${place + 1}` as Action })),
      buttons: [
        { action: 'spell', label: spelling ? 'Spell the one before' : 'Spell it' },
        { action: 'review', label: aside?.reviewing ? 'End the review' : 'Review the clues' },
      ],
    }),
  };
}
