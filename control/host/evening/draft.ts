import type { EveningChoices, EveningPlan, Length, Plan } from '../../../show/wire/evening.ts';
import { readNames, readTeams, writeTeams } from '../../../show/wire/team-list.ts';
import type { Format } from '../../../show/wire/terms.ts';
import { wholeNumber } from '../whole-number.ts';

export const WHEN = { all: 'Every game', final: 'Last game only', never: 'Left out' };
export type When = keyof typeof WHEN;

/** The form for a new evening, as it is typed. */
export interface Draft {
  names: string;
  plan: Plan;
  panelists: [string, string];
  format: Format;
  length: Length;
  finalLength: Length;
  /** For each optional part that the host has chosen for. */
  parts: Record<string, When>;
  minutes: string;
  season: string;
  outline: EveningPlan['outline'];
  keepOutline: boolean;
}

export function whenOf({ parts, plan }: Draft, part: string): When {
  return parts[part] ?? (plan === 'challengers' ? 'all' : part === 'champions' ? 'never' : 'final');
}

export function draftFrom(plan: EveningPlan | null, format: Format, choices: EveningChoices): Draft {
  const chosen = plan?.format ?? format;
  const when = (part: string): When =>
    !plan?.without?.includes(part) ? 'all' : plan.final?.without?.includes(part) ? 'never' : 'final';
  const [left = '', right = ''] = plan?.panelists ?? [];
  return {
    names: writeTeams(plan?.teams ?? []),
    plan: plan?.plan ?? 'knockout',
    panelists: [left, right],
    format: chosen,
    length: plan?.length ?? 'quick',
    finalLength: plan?.final?.length ?? 'standard',
    parts: Object.fromEntries(
      (plan ? Object.keys(choices[chosen]?.parts ?? {}) : []).map((part) => [part, when(part)]),
    ),
    minutes: String(plan?.minutes ?? ''),
    season: plan?.season ?? '',
    outline: plan?.outline,
    keepOutline: true,
  };
}

export const teamsIn = ({ plan, names }: Draft) =>
  plan === 'challengers' ? readNames(names).map((name) => ({ name: '', players: [name] })) : readTeams(names);

/** Throws words for the host. `before` is the plan that the form began from. */
export function planFrom(draft: Draft, choices: EveningChoices, before: Draft): EveningPlan {
  const { plan, format, length, season } = draft;
  const parts = Object.keys(choices[format]?.parts ?? {});
  const leftOut = (...whens: When[]) => parts.filter((part) => whens.includes(whenOf(draft, part)));
  const panelists = draft.panelists.map((name) => name.trim()).filter(Boolean);
  if (plan === 'challengers' && panelists.length < 2) throw new Error('Name the two panelists.');
  const termsOf = (of: Draft) => JSON.stringify([of.format, of.length, of.finalLength, of.parts]);
  // Each game keeps its own format and length from last time, unless the host has chosen anew for all.
  const same = termsOf(draft) === termsOf(before);
  const outline = draft.outline?.map((entry) => ('game' in entry && !same ? { game: {} } : entry));
  const last = draft.keepOutline && same ? outline?.findLast((entry) => 'game' in entry)?.game : undefined;
  return {
    plan,
    teams: teamsIn(draft),
    ...(plan === 'challengers' && { panelists }),
    format,
    length,
    without: leftOut('final', 'never'),
    final: last ?? { length: draft.finalLength, without: leftOut('never') },
    minutes: draft.minutes.trim() ? wholeNumber(draft.minutes, 'The slot') : null,
    season,
    ...(draft.keepOutline && { outline }),
  };
}

/** Lines that are pairs stay together. */
export function shuffled(draft: Draft): string {
  const teams = teamsIn(draft);
  const singles = draft.plan === 'challengers' || !/[&+/,;\t:]| and /.test(draft.names);
  const lines = singles ? teams.flatMap(({ players }) => players) : writeTeams(teams).split('\n');
  return lines
    .map((line) => ({ line, key: Math.random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ line }) => line)
    .join('\n');
}
