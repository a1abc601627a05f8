import { answerLine, numbered } from '../../../chat/lines.ts';
import type { MessageValue } from '../../../wire/catalogue.ts';
import type { Scene } from '../../../wire/stage-view.ts';

export function boardLines(scene: Scene): MessageValue[] {
  if (scene.kind !== 'card') return [];
  const clues = scene.given.map(({ clue }) => ({ text: clue }));
  return [...numbered(clues), answerLine(scene.card?.answer ?? null)];
}
