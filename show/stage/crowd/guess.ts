import { board, heading } from '../boards/frame.ts';
import { centred, inset } from '../box.ts';
import { text } from '../marks.ts';
import { banner } from '../parts/plates.ts';
import { piece } from '../piece.ts';
import type { SceneDefinition, SceneOf } from '../scenes/definition.ts';
import { messages as m } from './messages.ts';

const FRAME = centred(250, 1600, 500);
const WORDS = inset(FRAME, 80, 60);

const whose = ({ name, others }: SceneOf<'crowd-guess'>) =>
  others ? m.andOthers({ name, count: others }) : name;

/** One that the host has picked. */
export const guess: SceneDefinition<SceneOf<'crowd-guess'>> = {
  podiums: false,
  draw: (scene) => [
    ...heading(m.fromAudience()),
    board(FRAME),
    piece(
      'guess',
      WORDS,
      [text(WORDS, scene.text, 'board', { face: 'wide', size: 150, lines: 3, breaks: true })],
      {
        enter: 'pop',
        change: 'flip',
        wait: 300,
      },
    ),
    banner('by', centred(790, 1200, 120), whose(scene), 'gold', { wait: 600 }),
  ],
  strap: (scene) => ({
    heading: m.fromAudience(),
    cells: [{ text: scene.text, note: whose(scene), tone: 'card' }],
  }),
};
