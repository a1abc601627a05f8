import { desk, type Presenter, plural } from '../../../engine/presenter.ts';
import { type Billing, presentOpening } from '../../../rounds/opening/presenter.ts';
import { teamOf } from '../../../wire/seating.ts';
import { cardPairs, type PassAckwordsState } from '../definition.ts';
import { cardRows, givenClues, presentCard, teamName } from './card.ts';

const billing = (goal: number): Billing => ({
  firstUp: 'Card 1',
  howToPlay: {
    kind: 'how-to-play',
    heading: 'Pass-Ackwords',
    lines: [
      'Each card has one answer and nine clues.',
      'You give your clue to the other team.',
      'So pick the one that helps them least.',
      `A right guess takes the card. First to ${plural(goal, 'card')} wins.`,
    ],
  },
});

export const passAckwordsPresenter: Presenter<PassAckwordsState> = {
  present({ game, opening, card }, moment) {
    if (opening) return presentOpening(opening, moment, billing(game.context.rules.goal));
    if (card) return presentCard(card, moment);
    const team = moment.status.winner ?? 'a';
    const { a, b } = moment.status.score;
    const caption = `${teamName(moment.players, team)} win the game`;
    return {
      scene: { kind: 'winner', team },
      caption,
      bed: 'theme',
      desk: desk({
        heading: 'The winners',
        say: `By ${plural(Math.max(a, b), 'card')} to ${Math.min(a, b)}, ${caption}!`,
        upNext: 'A new game',
      }),
    };
  },

  roles({ game, card }, { status }) {
    const live = card?.status === 'active' ? card : null;
    // While a result shows, the next card's givers get ready.
    const idle = status.winner || status.segment !== 'card';
    const pairs = idle ? [] : Object.values(cardPairs(game.context.card + (card && !live ? 1 : 0)));
    const given = live ? givenClues(live) : [];
    return {
      givers: pairs.map((pair) => pair.giver),
      guessers: pairs.map((pair) => pair.guesser),
      secret: live && { label: 'The answer is', word: live.context.card.answer, rows: cardRows(live) },
      publicRows: given.map(({ clue }, order) => ({
        text: clue,
        state: order === given.length - 1 && status.awaiting === 'guess' ? 'current' : 'open',
      })),
      teamOf: (seat) => teamOf(seat, false),
    };
  },

  lineup: ({ game }) => ({ swapped: false, goal: game.context.rules.goal }),

  aside({ card }, shown, command) {
    const picked = card?.status === 'active' ? card.context.picked : [];
    if (!picked.length) return undefined;
    if (command.type === 'review') return { reviewing: !shown?.reviewing, spelling: null };
    if (command.type !== 'spell') return undefined;
    // Each press spells the clue before, so that one key reaches any of them.
    const order = command.clue ? picked.indexOf(command.clue - 1) : (shown?.spelling ?? picked.length) - 1;
    if (command.clue && order < 0) return undefined;
    return { reviewing: false, spelling: order < 0 ? null : order };
  },
};
