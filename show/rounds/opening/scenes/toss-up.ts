import { cell } from '../../../stage/box.ts';
import { CLUE_GRID, CLUES_ON_A_CARD, cluePlate, FEATURE, feature } from '../../../stage/parts/clues.ts';
import { playerAt } from '../../../stage/parts/people.ts';
import { heading } from '../../../stage/parts/plates.ts';
import { hasCue, piece } from '../../../stage/piece.ts';
import type { SceneOf, Script } from '../../../stage/scenes/script.ts';

export const tossUp: Script<SceneOf<'toss-up'>> = {
  podiums: true,
  honours: ({ winner }) => winner,
  draw({ clues, answer, lockedOut }, { view }) {
    const out = lockedOut.map((seat) => playerAt(view, seat)?.name).join(' and ');
    const latest = clues.at(-1);
    const asking = latest
      ? feature(out ? `Locked out: ${out}` : `Clue ${clues.length}`, latest, 'card')
      : feature('Who opens the game?', 'Fingers on buzzers', 'deep');
    const places = Array.from({ length: CLUES_ON_A_CARD }, (_, i) => {
      const area = cell(CLUE_GRID, CLUES_ON_A_CARD, 3, 16, i);
      const marks = cluePlate(area, i + 1, clues[i] ?? null, 'panel', 'gold');
      return piece(`clue-${i}`, area, marks, { enter: 'flip', change: 'flip', wait: i * 50 });
    });
    return [...heading('Toss-up'), answer ? feature('The answer is', answer, 'gold') : asking, ...places];
  },
  strap: ({ clues, answer }) => ({
    heading: 'Toss-up',
    cells: answer
      ? [{ text: answer, tone: 'gold' }]
      : clues.slice(-5).map((text) => ({ text, tone: 'card' })),
  }),
  flourish: (_, cues) => (hasCue(cues, 'right') ? [{ kind: 'sparks', from: FEATURE }] : []),
};
