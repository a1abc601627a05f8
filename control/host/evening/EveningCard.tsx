import { PLAN_NAMES } from '../../../show/wire/evening.ts';
import { confirmed } from '../../ui/ask.tsx';
import { useAttempt } from '../../ui/hooks.ts';
import { Card, Labelled, Problem, Switch } from '../../ui/parts.tsx';
import { sendOrHint } from '../send-or-hint.ts';
import { wholeNumber } from '../whole-number.ts';
import { EveningClock } from './EveningClock.tsx';
import type { EveningProps } from './props.ts';

export function EveningCard({ link, view, evening }: EveningProps) {
  const { problem, attempt } = useAttempt();
  const change = (fields: () => object) => attempt(() => link.send({ type: 'change-evening', ...fields() }));
  const begun = view.eveningClock?.startedAt !== null;

  async function end() {
    const text = 'It has no winner yet. Its plan is kept for next time, and Undo brings it back.';
    if (!begun || evening.winner || (await confirmed('End the evening?', text, 'End the evening')))
      await sendOrHint(link, { type: 'end-evening' });
  }

  return (
    <Card title={PLAN_NAMES[evening.plan]} aside={<a href="#play">Go to Play</a>}>
      <EveningClock link={link} view={view} />
      <p class={evening.winner ? 'good' : 'soft'}>
        {evening.winner ? `Won by ${evening.winner}.` : evening.rule}
      </p>
      <div class="evening-fields">
        <Labelled label="Slot, in minutes">
          <input
            key={evening.minutes}
            inputMode="numeric"
            maxLength={3}
            placeholder="No limit"
            defaultValue={String(evening.minutes ?? '')}
            onChange={({ currentTarget: { value } }) =>
              change(() => ({ minutes: value.trim() ? wholeNumber(value, 'The slot') : null }))
            }
          />
        </Labelled>
        <Labelled label="Season">
          <input
            key={evening.season}
            maxLength={60}
            placeholder="None"
            defaultValue={evening.season}
            onChange={({ currentTarget: { value } }) => change(() => ({ season: value }))}
          />
        </Labelled>
      </div>
      <Problem text={problem} />
      <div class="line">
        <Switch
          label="Rehearsal"
          on={view.state.rehearsal}
          onChange={(on) => link.tell({ type: 'rehearse', on })}
        />
        {begun && (
          <button type="button" onClick={() => change(() => ({ restartClock: true }))}>
            Restart the clock
          </button>
        )}
        <button type="button" class="danger" onClick={end}>
          {begun ? 'End the evening' : 'Change the plan'}
        </button>
      </div>
    </Card>
  );
}
