import { answerLine, numbered, UNKNOWN } from '../../../chat/lines.ts';
import type { MessageValue } from '../../../wire/catalogue.ts';
import type { Scene } from '../../../wire/stage-view.ts';

export function boardLines(scene: Scene): MessageValue[] {
  if (scene.kind === 'word') return [answerLine(scene.word)];
  if (scene.kind !== 'lightning') return [];
  return numbered(scene.slots.map(({ word, state }) => ({ text: word ?? UNKNOWN, state })));
}
