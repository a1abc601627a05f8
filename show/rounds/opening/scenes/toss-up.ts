import { cell } from '../../../stage/box.ts';
import { CLUE_GRID, CLUES_ON_A_CARD, cluePlate, FEATURE, feature } from '../../../stage/parts/clues.ts';
import { playerAt } from '../../../stage/parts/people.ts';
import { heading } from '../../../stage/parts/plates.ts';
import { hasCue, piece } from '../../../stage/piece.ts';
import type { SceneDefinition, SceneOf } from '../../../stage/scenes/definition.ts';
import { messages } from './messages.ts';

export const tossUp: SceneDefinition<SceneOf<'toss-up'>> = {
  podiums: true,
  litTeam: ({ winner }) => winner,
  draw({ clues, answer, lockedOut }, { view }) {
    const names = lockedOut.flatMap((seat) => playerAt(view, seat)?.name ?? []);
    const above = names.length ? messages.lockedOut({ names }) : messages.clue({ number: clues.length });
    const latest = clues.at(-1);
    const asking = latest
      ? feature(above, latest, 'card')
      : feature(messages.whoOpens(), messages.fingersOnBuzzers(), 'deep');
    const places = Array.from({ length: CLUES_ON_A_CARD }, (_, i) => {
      const area = cell(CLUE_GRID, CLUES_ON_A_CARD, 3, 16, i);
      const marks = cluePlate(area, i + 1, clues[i] ?? null, 'panel', 'gold');
      return piece(`clue-${i}`, area, marks, { enter: 'flip', change: 'flip', wait: i * 50 });
    });
    return [
      ...heading(messages.tossUp()),
      answer ? feature(messages.answerIs(), answer, 'gold') : asking,
      ...places,
    ];
  },
  strap: ({ clues, answer }) => ({
    heading: messages.tossUp(),
    cells: answer
      ? [{ text: answer, tone: 'gold' }]
      : clues.slice(-5).map((text) => ({ text, tone: 'card' })),
  }),
  flourish: (_, cues) => (hasCue(cues, 'right') ? [{ kind: 'sparks', from: FEATURE }] : []),
};
