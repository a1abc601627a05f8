import { useState } from 'preact/hooks';
import type { EntryRow } from '../../../show/wire/evening.ts';
import type { Slide } from '../../../show/wire/production.ts';
import { useFeed } from '../../ui/hooks.ts';
import { sendOrHint } from '../send-or-hint.ts';
import { Choice } from './Choice.tsx';
import type { EveningProps } from './props.ts';

/** An interval goes about halfway through the games' time, and anything else comes next. */
function usualPlace(slide: Slide | undefined, ahead: EntryRow[]): string {
  const games = ahead.filter(({ game }) => game);
  const upTo = (index: number) => games.slice(0, index).reduce((sum, { minutes }) => sum + minutes, 0);
  const halfway = games.find((_, index) => index && 2 * upTo(index + 1) > upTo(games.length));
  const opening = ahead.find(({ kind }) => kind !== 'slide');
  return (
    (slide?.kind === 'interval' ? halfway : slide?.kind === 'walk-in' ? ahead[0] : opening)?.id ??
    ahead[0]?.id ??
    'end'
  );
}

export function AddEntry({ link, evening }: EveningProps) {
  const slides = useFeed(link, 'production')?.slides ?? [];
  const ahead = evening.entries.filter((entry) => entry.ahead);
  const [chosen, setChosen] = useState({ what: '', where: '', one: '', other: '' });
  const teams = Object.fromEntries(
    evening.teams
      .filter(({ out }) => !out)
      .map(({ name, people }) => [`:${people[0]}`, name || people.join(' and ')]),
  );
  const [one = '', other = ''] = [chosen.one || Object.keys(teams)[0], chosen.other || Object.keys(teams)[1]];
  const things: Record<string, string> = {
    '': 'Choose…',
    ...Object.fromEntries(slides.map(({ id, name }) => [`slide:${id}`, name])),
    table: evening.plan === 'knockout' ? 'The bracket' : 'The standings',
    ...(evening.season && { season: 'The season table' }),
    friendly: 'A friendly game',
  };
  const places: Record<string, string> = {
    ...Object.fromEntries(ahead.map(({ id, title }) => [id, `Before: ${title}`])),
    end: 'At the very end',
  };
  const slide = slides.find(({ id }) => `slide:${id}` === chosen.what);
  const where = chosen.where in places ? chosen.where : usualPlace(slide, ahead);

  async function add() {
    const what = slide
      ? { slide: slide.id }
      : chosen.what === 'friendly'
        ? { between: [one.slice(1), other.slice(1)] }
        : { board: chosen.what };
    if (await sendOrHint(link, { type: 'add-entry', ...what, before: where === 'end' ? null : where }))
      setChosen({ what: '', where: '', one: '', other: '' });
  }

  return (
    <div class="add-entry">
      <Choice
        label="Add to the order"
        value={chosen.what}
        options={things}
        onChange={(what) => setChosen({ ...chosen, what })}
      />
      {chosen.what === 'friendly' && (
        <>
          <Choice
            label="Left team"
            value={one}
            options={teams}
            onChange={(one) => setChosen({ ...chosen, one })}
          />
          <Choice
            label="Right team"
            value={other}
            options={teams}
            onChange={(other) => setChosen({ ...chosen, other })}
          />
        </>
      )}
      <Choice
        label="Where"
        value={where}
        options={places}
        onChange={(where) => setChosen({ ...chosen, where })}
      />
      <button type="button" disabled={!chosen.what} onClick={add}>
        Add
      </button>
      <a href="#slides">{slides.length ? 'Slides' : 'Make slides, a walk-in loop or an interval'}</a>
    </div>
  );
}
