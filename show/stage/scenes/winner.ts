import type { StageView } from '../../wire/stage-view.ts';
import type { Team } from '../../wire/terms.ts';
import { centred, inset } from '../box.ts';
import { money, plate, text } from '../marks.ts';
import { messages } from '../messages.ts';
import { hero } from '../parts/hero.ts';
import { pairName, scoreMark } from '../parts/people.ts';
import { slice } from '../parts/plates.ts';
import { hasCue, piece } from '../piece.ts';
import type { SceneDefinition, SceneOf } from './definition.ts';

const SCORE = centred(606, 680, 108);

/** Money is won by the contestant, cards by the pair. */
const winners = (view: StageView, team: Team) =>
  view.scoring.in === 'cards' ? pairName(view, team) : (view.podiums?.[team].people[0].name ?? '');

export const winner: SceneDefinition<SceneOf<'winner'>> = {
  podiums: true,
  litTeam: ({ team }) => team,
  draw({ team }, { view }) {
    const frame = centred(210, 1280, 450);
    const room = slice(frame, 74, 290, 70);
    const name = text(room, winners(view, team), 'relief', { face: 'wide', size: 190, lines: 2 });
    const { score = 0, winnings = 0 } = view.podiums?.[team] ?? {};
    const window = inset(SCORE, 34, 8);
    const figures =
      view.scoring.in === 'points' && winnings
        ? money(window, winnings, view.unit, team, 72)
        : scoreMark(view, window, score, team, 72);
    return [
      ...hero(frame, view.scoring.in === 'cards' ? messages.winners() : messages.winner(), 'star'),
      piece('name', room, [name], { enter: 'slam', wait: 300 }),
      piece('score', SCORE, [plate(SCORE, team), figures], { enter: 'open', wait: 700 }),
    ];
  },
  strap: ({ team }, { view }) => ({
    heading: messages.winner(),
    cells: [{ text: winners(view, team), tone: 'gold', icon: 'star' }],
  }),
  flourish: (_, cues) => (hasCue(cues, 'game-win', 'champion') ? [{ kind: 'confetti' }] : []),
};
