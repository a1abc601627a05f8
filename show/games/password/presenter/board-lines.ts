import { answerLine, numbered, UNKNOWN } from '../../../chat/lines.ts';
import type { MessageValue } from '../../../wire/catalogue.ts';
import type { Scene } from '../../../wire/stage-view.ts';

export function boardLines(scene: Scene): MessageValue[] {
  if (scene.kind === 'cashword') return [answerLine(scene.word)];
  if (scene.kind === 'alphabetics')
    return numbered(scene.tiles.map(({ word, letter, state }) => ({ text: word ?? `${letter}…`, state })));
  if (scene.kind !== 'puzzle') return [];
  const slots = scene.slots.map(({ word, state }) => ({ text: word ?? UNKNOWN, state }));
  return [...numbered(slots), answerLine(scene.answer)];
}
