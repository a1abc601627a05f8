import { answerLine, numbered } from '../../chat/lines.ts';
import type { MessageValue } from '../../wire/catalogue.ts';
import type { Scene } from '../../wire/stage-view.ts';

export function openingLines(scene: Scene): MessageValue[] {
  if (scene.kind === 'how-to-play') return scene.lines;
  if (scene.kind !== 'toss-up') return [];
  return [...numbered(scene.clues.map((text) => ({ text }))), answerLine(scene.answer)];
}
