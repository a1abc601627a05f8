import { desk, type Moment, type Presented } from '../../engine/presenter.ts';
import { CONTESTANT, partnerOf } from '../../wire/seating.ts';
import type { Scene } from '../../wire/stage-view.ts';
import type { Team } from '../../wire/terms.ts';
import type { Opening } from './opening.ts';
import { racers } from './opening-chart.ts';

export interface Billing {
  howToPlay: Extract<Scene, { kind: 'how-to-play' }>;
  /** What follows the opening. */
  firstUp: string;
}

export function presentOpening(opening: Opening, moment: Moment, billing: Billing): Presented {
  if (opening.matches('tossUp')) return presentTossUp(opening, moment, billing);
  const { players, book } = moment;
  const { opener, tossUpDue, showSeating, howToPlay } = opening.context;
  const pair = (team: Team) => `${players[CONTESTANT[team]]}, with ${players[partnerOf(team, false)]}`;
  const afterRules = tossUpDue
    ? 'The toss-up'
    : `${billing.firstUp}: ${players[CONTESTANT[opener]]}'s team opens`;
  const afterSeating = howToPlay ? 'How to play' : afterRules;

  const beat = (scene: Scene, heading: string, say: string, upNext: string): Presented => ({
    scene,
    caption: '',
    bed: 'theme',
    desk: desk({
      heading,
      say,
      upNext,
      buttons: [
        { action: 'left', label: `${players.p1} opens` },
        { action: 'right-side', label: `${players.p3} opens` },
        { action: 'toss-up', label: 'Toss-up' },
      ],
    }),
  });

  if (opening.matches({ welcome: 'titles' })) {
    return beat(
      { kind: 'titles' },
      'Opening titles',
      'Hello, everybody, and welcome to the show!',
      'Meet the players',
    );
  }
  if (opening.matches({ welcome: 'introductions' })) {
    const champion = book.champion ? ` ${players[book.champion.seat]} is our returning champion.` : '';
    const say = `On this side, ${pair('a')}. And on that side, ${pair('b')}.${champion}`;
    return beat(
      { kind: 'introductions' },
      'Meet the players',
      say,
      showSeating ? 'The seating' : afterSeating,
    );
  }
  if (opening.matches({ welcome: 'seating' })) {
    const say = `${players.p1} and ${players.p3}, side by side please, each diagonally across from your partner.`;
    return beat({ kind: 'seating' }, 'Take your seats', say, afterSeating);
  }
  return beat(billing.howToPlay, 'How to play', billing.howToPlay.lines.join(' '), afterRules);
}

function presentTossUp(opening: Opening, { players }: Moment, { firstUp }: Billing): Presented {
  const { card, cluesRead, lockedOut, buzzed, opener } = opening.context;
  const clues = card?.words ?? [];
  const [clue, answer] = [clues[cluesRead - 1], card?.answer ?? ''];
  const won = opening.matches({ tossUp: 'won' });
  const over = won || opening.matches({ tossUp: 'unclaimed' });
  const opens = `${players[CONTESTANT[opener]]}'s team opens`;
  const moreClues = cluesRead < clues.length ? 'The next clue' : 'The answer';

  function script(): [caption: string, say: string, upNext: string] {
    if (over) return [opens, `It was ${answer}. ${won ? '' : 'By the draw, '}${opens}.`, firstUp];
    if (buzzed) return [`${players[buzzed]} to answer`, `${players[buzzed]}?`, 'Right opens the game'];
    if (!clue)
      return ['Fingers on buzzers', 'Fingers on buzzers: first to name it opens the game.', 'The first clue'];
    const [left, both] = racers(opening.context);
    if (!left) return ['Both locked out', 'Not that either. Here is another clue.', moreClues];
    return both
      ? ['Buzz in!', `Your clue: ${clue}.`, moreClues]
      : [`${players[left]} may buzz`, `No. ${players[left]}?`, moreClues];
  }
  const [caption, say, upNext] = script();

  return {
    scene: {
      kind: 'toss-up',
      clues: clues.slice(0, cluesRead),
      answer: over ? answer : null,
      lockedOut,
      buzzed,
      winner: won ? opener : null,
    },
    caption,
    bed: over ? null : 'think',
    desk: desk({
      heading: 'Toss-up',
      say,
      upNext,
      wordLabel: 'Answer',
      word: answer,
      also: card?.also ?? [],
      rows: clues.map((text, index) => ({
        text,
        state: index === cluesRead - 1 ? 'current' : index < cluesRead ? 'used' : 'open',
      })),
      buttons: [
        { action: 'left', label: `${players.p1} buzzed` },
        { action: 'right-side', label: `${players.p3} buzzed` },
      ],
    }),
  };
}
