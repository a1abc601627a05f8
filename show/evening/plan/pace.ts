import { KINDS, materialFor, needsOf } from '../../games/material.ts';
import type { EveningClock } from '../../wire/host-view.ts';
import type { Counts } from '../../wire/library.ts';
import type { Production } from '../../wire/production.ts';
import type { Entry, EntryId, Evening } from './evening.ts';
import { gamesOf, type Match, matchesOf } from './matches.ts';
import { entriesDue } from './progress.ts';
import { sum } from './sum.ts';
import { type RulesFor, rulesOf } from './terms.ts';

const MINUTE = 60_000;
const STILL_MINUTES = 0.5;
/** The pace counts this much play at the usual speed too, so that one freak game does not decide the forecast. */
const USUAL_WEIGHT_MS = 12 * MINUTE;

export interface Planning {
  rulesFor: RulesFor;
  production(): Production;
}

const gameMinutes = (evening: Evening, match: Match, { rulesFor }: Planning) =>
  materialFor(match.terms.format)?.usualGame(rulesOf(evening, match, rulesFor)).minutes ?? 0;

/** What an entry usually takes. A walk-in loop is over before the slot begins. */
export function plannedMinutes(evening: Evening, entry: Entry & { id: EntryId }, world: Planning): number {
  const match = matchesOf(evening).find(({ id }) => id === entry.id);
  if (match) return gameMinutes(evening, match, world);
  if (entry.kind === 'board') return entry.board === 'closing' ? 0 : STILL_MINUTES;
  const slide =
    entry.kind === 'slide' ? world.production().slides.find(({ id }) => id === entry.slide) : undefined;
  if (slide?.kind === 'interval') return slide.minutes;
  if (slide?.kind === 'video') return slide.seconds / 60;
  return slide?.kind === 'walk-in' ? 0 : STILL_MINUTES;
}

/** How long tonight's games have taken, handovers included, against how long such games usually take. */
function paceOf(evening: Evening, world: Planning): number {
  const ended = gamesOf(evening).filter(({ result }) => typeof result?.played?.ms === 'number');
  const usual = sum(ended.map((match) => gameMinutes(evening, match, world))) * MINUTE;
  const taken = sum(ended.map(({ result }) => (result?.played?.ms ?? 0) + (result?.played?.handoverMs ?? 0)));
  return (taken + USUAL_WEIGHT_MS) / (usual + USUAL_WEIGHT_MS);
}

export function clockOf(evening: Evening, world: Planning): EveningClock {
  const pace = paceOf(evening, world);
  const lasts = (entry: Entry & { id: EntryId }) =>
    plannedMinutes(evening, entry, world) * MINUTE * (entry.kind === 'game' ? pace : 1);
  const { at, latest, entries, startedAt, minutes } = evening;
  const id = (at.beat === 'entry' ? at.entry : at.beat === 'game' && latest) || '';
  const entry = entries[id];
  const on = entry && (entry.kind !== 'game' || entry.result?.played?.ms === null);
  const due = entriesDue(evening);
  return {
    startedAt,
    endedAt: !due.length && at.beat !== 'game' ? at.since : null,
    slotMs: minutes && minutes * MINUTE,
    now: on ? { endsAt: at.since + Math.round(lasts({ ...entry, id })) } : null,
    laterMs: Math.round(sum(due.map(lasts))),
  };
}

/** The material that the games still to be won may take, with something to spare. */
export function needsLeft(evening: Evening, rulesFor: RulesFor): Partial<Counts> {
  const needs = gamesOf(evening)
    .filter(({ winner }) => winner === null)
    .map((match) => needsOf(match.terms.format, rulesOf(evening, match, rulesFor)));
  return Object.fromEntries(KINDS.map((kind) => [kind, sum(needs.map((each) => each[kind] ?? 0))]));
}
