import { takes } from '../../engine/chart.ts';
import { introductionMs } from '../../rounds/opening/timing.ts';
import { type Cue, type CueName, OUTCOME_CUES } from '../../wire/cues.ts';
import type { PresenterView } from '../../wire/presenter.ts';
import { type Production, profileOf } from '../../wire/production.ts';
import type { Show } from '../show.ts';
import { inPlay, type ShowState } from '../state.ts';
import type { Snapshot } from '../views/snapshot.ts';

export const READY_SECONDS = 30;

const PAUSE_MS = 5000;
const READING_MS = 14_000;
const RACE_MS = 8000;
const BETWEEN_GAMES_MS = 12_000;
const OUTCOME_MS = 10_000;
const SHOWN_MS = 8000;
const SHOWS: CueName[] = ['titles', 'reveal', 'time-up'];

/** Long enough for the stage's build-up, and then to read the result and appeal against it. */
export function waitAfter(cues: Cue[], players: string[], production: Production): number {
  const heard = (names: CueName[]) => cues.some(({ name }) => names.includes(name));
  if (heard(['introduce']))
    return players.reduce((ms, name) => ms + introductionMs(profileOf(production, name)?.line), 3000);
  return heard(OUTCOME_CUES) ? OUTCOME_MS : heard(SHOWS) ? SHOWN_MS : PAUSE_MS;
}

/** Next would start a timed round. */
export const clockIsNext = ({ table }: ShowState): boolean =>
  table?.game
    .running(table.charts)
    .some((chart) => chart.hasTag('ready') && takes(chart, { type: 'end-round' })) ?? false;

/** How long the show stays where it is before it goes on by itself, or null if that is up to the players. */
export function paceOf(
  show: Show,
  { status, picture, players }: Snapshot,
  { slideEndsAt }: Pick<PresenterView, 'slideEndsAt'>,
): number | null {
  const { state, world } = show;
  if (!inPlay(state)) {
    // Before its first game an evening is still being planned, or people are walking in.
    if (state.ledger.evening?.startedAt === null) return null;
    return slideEndsAt === null ? BETWEEN_GAMES_MS : Math.max(0, slideEndsAt - world.wall()) + 1000;
  }
  if (clockIsNext(state)) return READY_SECONDS * 1000;
  if (status.awaiting === 'buzz') return RACE_MS;
  if (picture.scene.kind === 'how-to-play') return READING_MS;
  return waitAfter(show.latest.cues, Object.values(players), world.production());
}
