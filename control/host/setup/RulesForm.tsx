import type { Field, RuleSetSummary } from '../../../show/wire/setup.ts';
import type { Format } from '../../../show/wire/terms.ts';
import { confirmed } from '../../ui/ask.tsx';
import { useAttempt } from '../../ui/hooks.ts';
import { Card, Labelled, Problem, Switch } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { askAboutMoney, carried } from './ask-about-money.ts';
import { type Draft, draftOf, readRules } from './read-rules.ts';
import type { RulesDraft } from './use-rules-draft.ts';

export function RulesForm({
  link,
  view,
  format,
  ruleSet: { name, current, published },
  rules: { fields, draft, unsaved, edit, discard },
}: PageProps & { format: Format; ruleSet: RuleSetSummary; rules: RulesDraft }) {
  const unit = String(current.unit);
  // What the game is played for is no house rule.
  const original = draftOf(fields, { ...published, unit });
  const standing = view.standings[format];
  const { problem, attempt } = useAttempt();

  async function save(): Promise<void> {
    const rules = readRules(fields, draft);
    const keepMoney = await askAboutMoney(view, format, unit, String(rules.unit ?? unit).trim());
    if (keepMoney === null) return;
    await link.send({ type: 'rules', format, rules, keepMoney });
    discard();
  }

  async function restore(): Promise<void> {
    const text = `Your changes to ${name} go, unless they are kept as house rules. The money unit stays.`;
    if (!(await confirmed('Back to the published rules?', text, 'Go back to them'))) return;
    await link.send({ type: 'rules', format, rules: { unit } });
    discard();
  }

  const buttons = (
    <div class="line">
      {unsaved && <span class="warn">Not saved yet</span>}
      {view.state.awaiting !== 'start' && <span class="soft">Changes apply from the next game.</span>}
      {unsaved && (
        <button
          type="button"
          onClick={() =>
            attempt(
              async () =>
                (await confirmed('Discard your typing?', 'The saved rules stay.', 'Discard it')) && discard(),
            )
          }
        >
          Discard
        </button>
      )}
      <button
        type="button"
        disabled={fields.every(({ key }) => draft[key] === original[key])}
        onClick={() => attempt(restore)}
      >
        Back to the published rules
      </button>
      <button type="submit" class="primary" disabled={!unsaved}>
        Save rules
      </button>
    </div>
  );

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(save);
      }}
    >
      <Card title={`Rules of ${name}`} aside={buttons}>
        <Problem text={problem} />
        {standing?.cautions.map((caution) => (
          <p key={caution} class="warn" role="status">
            {caution}
          </p>
        ))}
        {standing?.carries && <p class="soft">Carried over: {carried(view, format, standing.unit)}.</p>}
        <div class="rule-groups">
          {[...new Set(fields.map(({ group }) => group))].map((group) => (
            <fieldset key={group}>
              <legend>{group}</legend>
              {fields
                .filter((field) => field.group === group)
                .map((field) => (
                  <div key={field.key} class={draft[field.key] === original[field.key] ? '' : 'house-rule'}>
                    <Setting
                      field={field}
                      value={draft[field.key] ?? ''}
                      onChange={(value) => edit({ [field.key]: value })}
                    />
                  </div>
                ))}
            </fieldset>
          ))}
        </div>
      </Card>
    </form>
  );
}

function Setting({
  field,
  value,
  onChange,
}: {
  field: Field;
  value: Draft[string];
  onChange(value: Draft[string]): void;
}) {
  if (typeof value === 'boolean') return <Switch label={field.label} on={value} onChange={onChange} />;
  return (
    <Labelled label={field.label}>
      {field.type === 'choice' ? (
        <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          {Object.entries(field.options).map(([option, label]) => (
            <option key={option} value={option}>
              {label}
            </option>
          ))}
        </select>
      ) : (
        <input
          value={value}
          placeholder={field.type === 'number' ? field.empty : ''}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Labelled>
  );
}
