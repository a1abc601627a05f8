import { useState } from 'preact/hooks';
import type { Field, RuleSetSummary } from '../../../show/wire/setup.ts';
import type { Format } from '../../../show/wire/terms.ts';
import { useAttempt } from '../../ui/hooks.ts';
import { Card, Labelled, Problem, Switch } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { type Draft, draftOf, readRules } from './read-rules.ts';

export function RulesForm({
  link,
  view,
  format,
  ruleSet,
}: PageProps & { format: Format; ruleSet: RuleSetSummary }) {
  const { name, fields, current, published } = ruleSet;
  const [saved, original] = [draftOf(fields, current), draftOf(fields, published)];
  const [draft, setDraft] = useState(saved);
  const { problem, attempt } = useAttempt();
  const differs = (other: Draft) => fields.some(({ key }) => draft[key] !== other[key]);
  const save = (rules: Draft) =>
    attempt(() => link.send({ type: 'rules', format, rules: readRules(fields, rules) }));

  const buttons = (
    <div class="line">
      {differs(saved) && <span class="warn">Not saved yet</span>}
      {view.state.awaiting !== 'start' && <span class="soft">Changes apply from the next game.</span>}
      <button
        type="button"
        disabled={!differs(original)}
        onClick={() => save(original).then(() => setDraft(original))}
      >
        Back to the published rules
      </button>
      <button type="submit" class="primary" disabled={!differs(saved)}>
        Save rules
      </button>
    </div>
  );

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void save(draft);
      }}
    >
      <Card title={`Rules of ${name}`} aside={buttons}>
        <Problem text={problem} />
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
                      onChange={(value) => setDraft({ ...draft, [field.key]: value })}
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
