import type { CrowdQuestion } from '../../../show/crowd/question.ts';
import type { Parts } from '../parts.ts';
import type { CrowdFile } from './crowd-file.ts';

/** Makes the points that count those of the answers that stand shown, whatever undo, a spare or a crash has done. */
export function settle({ show }: Parts<'show'>, file: CrowdFile, rehearsing: boolean): void {
  const shown = show.answersShown();
  for (const [round, { counts, rehearsed }] of file.crowd.rounds) {
    const latest = shown && round.startsWith(shown.game);
    const on = latest ? shown.rounds.includes(round) : counts && (rehearsing || !rehearsed);
    if (on !== counts) file.add({ t: 'count', round, on });
  }
}

/** Whether a screen that the audience can see is letting them in on the answer. */
export function isOnShow({ show, clients }: Parts<'clients' | 'show'>, { item }: CrowdQuestion): boolean {
  return (['house', 'stream'] as const).some(
    (screen) =>
      clients().some((client) => client.screen === screen && !client.preview) &&
      show.view(screen).homeWord === item.answer,
  );
}
