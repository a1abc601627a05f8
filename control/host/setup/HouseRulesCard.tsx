import type { Setup } from '../../../show/wire/setup.ts';
import { useAttempt } from '../../ui/hooks.ts';
import { Card, Problem } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';

export function HouseRulesCard({
  link,
  setup: { format, ruleSets, houseRules },
}: PageProps & { setup: Setup }) {
  const { problem, attempt } = useAttempt();
  return (
    <Card title="House rules">
      <form
        class="line"
        onSubmit={async (event) => {
          event.preventDefault();
          const form = event.currentTarget;
          const name = new FormData(form).get('name');
          if (await attempt(() => link.send({ type: 'save-house-rules', name, format }))) form.reset();
        }}
      >
        <label class="line">
          Keep the saved rules of {ruleSets[format]?.name} under a name
          <input name="name" required maxLength={60} placeholder="Friday night" />
        </label>
        <button type="submit">Keep</button>
      </form>
      <Problem text={problem} />
      {houseRules.map(({ name, format: base }) => (
        <p key={name} class="line">
          <button
            type="button"
            aria-label={`Use ${name}`}
            onClick={() => attempt(() => link.send({ type: 'use-house-rules', name }))}
          >
            Use
          </button>
          <button
            type="button"
            class="danger"
            aria-label={`Delete ${name}`}
            onClick={() => attempt(() => link.send({ type: 'delete-house-rules', name }))}
          >
            Delete
          </button>
          <b>{name}</b>
          <span class="soft">{ruleSets[base]?.name}</span>
        </p>
      ))}
    </Card>
  );
}
