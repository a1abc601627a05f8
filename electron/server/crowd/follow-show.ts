import type { Member } from '../../../show/crowd/crowd.ts';
import type { CrowdQuestion } from '../../../show/crowd/question.ts';
import type { Pairing } from '../../../show/evening/running-order.ts';
import { sameName } from '../../../show/wire/names.ts';
import { SEATS, type Seat } from '../../../show/wire/terms.ts';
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

/** The seat of someone whom the host took from the audience, if they have one in this game. */
export function seatOf({ seatedAs, person }: Member, { players, people }: Pairing): Seat | undefined {
  return seatedAs
    ? SEATS.find((seat) => people[seat] === person || sameName(players[seat], seatedAs))
    : undefined;
}

/** Notes who they are in the game that is on, so that correcting their name there does not let them play along. */
export function noteSeated(file: CrowdFile, on: Pairing): void {
  for (const member of file.crowd.seated) {
    const seat = seatOf(member, on);
    if (seat && !member.person)
      file.add({ t: 'seat', who: member.id, as: on.players[seat], person: on.people[seat] });
  }
}
