import type { Bed, Cue } from '../../show/wire/cues.ts';
import type { EffectName, SoundState } from '../../show/wire/sound.ts';
import type { Cover } from '../../show/wire/stage-view.ts';
import type { ClockView } from '../../show/wire/state.ts';
import { EFFECT_NAMES, EFFECTS } from './catalogue.ts';

/** When an effect starts, in seconds from now. Its tail rings on after `until`. */
export interface ScheduledEffect {
  name: EffectName;
  at: number;
  until: number;
}

export const effectFor = ({ name, team }: Cue): EffectName =>
  name === 'buzz' && team ? `buzz-${team}` : name;

/** Spaces out effects that come together: the ruling at once, then what follows from it. */
export function arrange(
  names: EffectName[],
  replacements: SoundState['replacements'] = {},
): ScheduledEffect[] {
  const kind = (name: EffectName) => EFFECTS[name].kind;
  const ordered = EFFECT_NAMES.filter((name) => names.includes(name));
  const fanfare = ordered.findLast((name) => kind(name) === 'fanfare');
  // Nothing but a ruling may keep a fanfare waiting.
  const kept = ordered.filter((name) => !fanfare || name === fanfare || kind(name) === 'call');
  let until = 0;
  return kept.map((name) => {
    const at = until;
    const own = replacements[name];
    const whole = own && !own.fault && (kind(name) === 'fanfare' || kind(name) === 'sting');
    until += whole ? own.seconds : EFFECTS[name].body;
    return { name, at, until };
  });
}

/** To the host's window, a slide that is up out of turn is a cover too, but it has its own music or none. */
export function bedFor(
  view: { bed: Bed; cover: Cover | null; overlay?: string | null },
  clock: ClockView | null,
): Bed {
  if (view.cover && !view.overlay) return 'theme';
  return view.bed === 'clock' && clock && !clock.running ? null : view.bed;
}

/** A view that comes just after a second has turned must not cost that second its tick. */
const GRACE_MS = 150;

/** The ticks still due as a running clock turns to 5, 4, 3, 2 and 1. */
export function ticksFor(clock: ClockView | null): { second: number; inMs: number }[] {
  if (!clock?.running) return [];
  return [5, 4, 3, 2, 1]
    .map((second) => ({ second, inMs: clock.remainingMs - second * 1000 }))
    .filter(({ inMs }) => inMs > -GRACE_MS);
}
