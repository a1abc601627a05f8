import { desk, type Moment, type Presented, plural } from '../../../engine/presenter.ts';
import type { Bed } from '../../../wire/cues.ts';
import { CONTESTANT, partnerOf } from '../../../wire/seating.ts';
import type { Scene } from '../../../wire/stage-view.ts';
import { password } from '../definition.ts';
import { bonusTeam, bonusTurn, type PasswordState, puzzlePairs } from '../state.ts';
import { alphabeticsCard, cashwordCard } from './how-to-play.ts';

/** The beats between rounds. */
export function presentLink(state: PasswordState, moment: Moment): Presented {
  const { game, ladder, reign } = state;
  const { rules } = game.context;
  const { players, status, money, book } = moment;
  const pots = password.pots(rules, book);
  const team = bonusTeam(state);
  const name = players[CONTESTANT[team]];
  const link = (scene: Scene, caption: string, bed: Bed, parts: Parameters<typeof desk>[0]): Presented => ({
    scene,
    caption,
    bed,
    desk: desk(parts),
  });

  if (game.matches('ladder')) {
    const { round, won, goal } = ladder.context;
    const { a, b } = puzzlePairs(state);
    const opener = players[puzzlePairs(state)[state.opener].giver];
    const worth = `Round ${round} for ${money(status.stake)}`;
    return link(
      { kind: 'ladder', rungs: rules.ladder, round, won, goal, pots },
      `${players[a.giver]} and ${players[b.giver]} give the clues`,
      'think',
      {
        heading: worth,
        say: `${worth}. ${players[a.giver]} and ${players[b.giver]} give the clues, and ${opener} starts.`,
        upNext: 'The first password',
      },
    );
  }
  if (game.matches('swap')) {
    const pairs = `${players.p1} now plays with ${players[partnerOf('a', true)]}, and ${players.p3} with ${players[partnerOf('b', true)]}`;
    return link({ kind: 'swap' }, 'Change partners!', 'theme', {
      heading: 'The partner swap',
      say: `Time to change partners! ${pairs}.`,
      upNext: `Round ${status.round + 1}`,
    });
  }
  if (game.matches('cashword')) {
    const card = cashwordCard(rules);
    const buttons = [{ action: 'skip-cashword', label: 'Skip Cashword' }] as const;
    return link(card, '', 'think', {
      heading: 'How to play Cashword',
      say: card.lines.join(' '),
      upNext: 'The pot',
      buttons: [...buttons],
    });
  }
  if (game.matches({ winner: 'howToPlay' })) {
    const card = alphabeticsCard(rules, moment);
    const upNext = `${players[bonusTurn(state).giver]} sees the ten words`;
    return link(card, '', 'think', { heading: 'How to play Alphabetics', say: card.lines.join(' '), upNext });
  }
  if (game.matches('winner') || !reign) {
    return link({ kind: 'winner', team }, `${name} wins the game`, 'theme', {
      heading: 'The winner',
      say: `With ${money(status.score[team])}, ${name} wins the game, and plays Alphabetics!`,
      upNext: 'Alphabetics',
    });
  }
  const run = `${plural(reign.wins, 'win')} and ${money(reign.total)}`;
  return link(
    { kind: 'champion', team, ...reign, name, pots },
    `${name} ${reign.retires ? 'retires undefeated' : 'is our champion'}`,
    'theme',
    {
      heading: 'The champion',
      say: reign.retires
        ? `${name} retires undefeated, with ${run}!`
        : `${name} is our champion, with ${run}. Who is next?`,
      upNext: 'A new game',
    },
  );
}
