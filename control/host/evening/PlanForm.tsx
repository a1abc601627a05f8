import { useEffect, useState } from 'preact/hooks';
import {
  type EveningChoices,
  type EveningPlan,
  type EveningPreview,
  PLAN_NAMES,
  PLANS,
  type Plan,
} from '../../../show/wire/evening.ts';
import { counted } from '../../../show/wire/library.ts';
import { messageOf } from '../../../show/wire/refusal.ts';
import type { Setup } from '../../../show/wire/setup.ts';
import { useAttempt, useFeed } from '../../ui/hooks.ts';
import { Card, Labelled, Problem, Switch } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { PlayFor } from '../setup/PlayFor.tsx';
import { Choice, formatOptions, lengthOptions } from './Choice.tsx';
import { type Draft, draftFrom, planFrom, teamsIn, WHEN, whenOf } from './draft.ts';
import { NamesCard } from './NamesCard.tsx';

const ABOUT: Record<Plan, string> = {
  knockout: 'Lose and you are out',
  'round-robin': 'Every team plays every other',
  'winner-stays-on': 'A queue of teams',
  challengers: 'One at a time, with two panelists',
};
const TYPING_MS = 200;

/** It outlasts a visit to another page. */
let kept: { from: string; draft: Draft } | null = null;

interface Props extends PageProps {
  setup: Setup;
  choices: EveningChoices;
  last: EveningPlan | null;
}

export function PlanForm({ link, view, setup, choices, last }: Props) {
  const [from, initial] = [JSON.stringify(last), draftFrom(last, setup.format, choices)];
  const [draft, setDraft] = useState(kept?.from === from ? kept.draft : initial);
  const [preview, setPreview] = useState<EveningPreview | string | null>(null);
  const { problem, attempt } = useAttempt();
  const seasons = useFeed(link, 'seasons') ?? [];
  const change = (part: Partial<Draft>) => setDraft((old) => ({ ...old, ...part }));
  kept = { from, draft };
  const teams = teamsIn(draft);

  useEffect(() => {
    let current = true;
    const ask = async () =>
      teams.length < 2
        ? null
        : link.send<EveningPreview>({ type: 'preview-evening', ...planFrom(draft, choices, initial) });
    const timer = setTimeout(
      () =>
        ask()
          .catch(messageOf)
          .then((answer) => current && setPreview(answer)),
      TYPING_MS,
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [draft]);

  const slides = draft.outline?.filter((entry) => 'slide' in entry).length ?? 0;
  const lengths = lengthOptions(choices, draft.format);
  const over =
    typeof preview === 'object' &&
    preview &&
    Number(draft.minutes) > 0 &&
    preview.minutes > Number(draft.minutes);

  return (
    <div class="evening">
      <NamesCard view={view} draft={draft} change={change} />
      <Card title="Plan an evening">
        {!setup.unitChosen && <PlayFor link={link} />}
        <fieldset class="formats plans">
          <legend class="unseen">Plan</legend>
          {PLANS.map((plan) => (
            <button
              key={plan}
              type="button"
              aria-pressed={plan === draft.plan}
              onClick={() =>
                change({
                  plan,
                  ...((plan === 'challengers') !== (draft.plan === 'challengers') && { parts: {} }),
                })
              }
            >
              <b>{PLAN_NAMES[plan]}</b>
              <small>{ABOUT[plan]}</small>
            </button>
          ))}
        </fieldset>
        <div class="evening-fields">
          {draft.plan === 'challengers' &&
            (['Left panelist', 'Right panelist'] as const).map((label, side) => (
              <Labelled key={label} label={label}>
                <input
                  maxLength={60}
                  value={draft.panelists[side]}
                  onInput={(event) =>
                    change({
                      panelists: draft.panelists.with(side, event.currentTarget.value) as Draft['panelists'],
                    })
                  }
                />
              </Labelled>
            ))}
          <Choice
            label="Game"
            value={draft.format}
            options={formatOptions(setup)}
            onChange={(format) => change({ format })}
          />
          <Choice
            label="Length"
            value={draft.length}
            options={lengths}
            onChange={(length) => change({ length })}
          />
          <Choice
            label="Length of the last game"
            value={draft.finalLength}
            options={lengths}
            onChange={(finalLength) => change({ finalLength })}
          />
          {Object.entries(choices[draft.format]?.parts ?? {}).map(([part, label]) => (
            <Choice
              key={part}
              label={label}
              value={whenOf(draft, part)}
              options={WHEN}
              onChange={(when) => change({ parts: { ...draft.parts, [part]: when } })}
            />
          ))}
          <Labelled label="Slot, in minutes">
            <input
              inputMode="numeric"
              maxLength={3}
              placeholder="No limit"
              value={draft.minutes}
              onInput={(event) => change({ minutes: event.currentTarget.value })}
            />
          </Labelled>
          <Labelled label="Season">
            <input
              list="seasons"
              maxLength={60}
              placeholder="None"
              value={draft.season}
              onInput={(event) => change({ season: event.currentTarget.value })}
            />
          </Labelled>
          <datalist id="seasons">
            {seasons.map(({ name }) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </div>
        {draft.outline && (
          <Switch
            label={`Keep the last running order${slides ? `, with its ${counted(slides, ['slide', 'slides'])}` : ''}`}
            on={draft.keepOutline}
            onChange={(keepOutline) => change({ keepOutline })}
          />
        )}
        <p role="status" class={typeof preview === 'string' ? 'bad' : over ? 'warn' : 'soft'}>
          {typeof preview === 'string'
            ? preview
            : preview
              ? `${counted(preview.games, ['game', 'games'])}, about ${preview.minutes} minutes${over ? ', which is over the slot' : ''}. ${preview.rule}`
              : 'For one quick game you need none of this: type four names on the Play page.'}
        </p>
        <Problem text={problem === preview ? null : problem} />
        <button
          type="button"
          class="primary"
          disabled={teams.length < 2}
          onClick={() => attempt(() => link.send({ type: 'evening', ...planFrom(draft, choices, initial) }))}
        >
          Build the running order
        </button>
      </Card>
    </div>
  );
}
