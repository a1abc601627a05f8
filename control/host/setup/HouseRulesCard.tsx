import type { HouseRules, Setup } from '../../../show/wire/setup.ts';
import { confirmed } from '../../ui/ask.tsx';
import { useAttempt } from '../../ui/hooks.ts';
import { Card, Problem } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { askAboutMoney } from './ask-about-money.ts';
import { readRules } from './read-rules.ts';
import type { RulesDraft } from './use-rules-draft.ts';

export function HouseRulesCard({
  link,
  view,
  setup: { format, ruleSets, houseRules },
  rules: { fields, draft, unsaved, discard },
}: PageProps & { setup: Setup; rules: RulesDraft }) {
  const { problem, attempt } = useAttempt();

  async function keep(form: HTMLFormElement): Promise<void> {
    const name = String(new FormData(form).get('name')).trim();
    const rules = readRules(fields, draft);
    const taken = houseRules.some((each) => each.name === name);
    if (
      taken &&
      !(await confirmed(
        `Replace ${name}?`,
        'The rules above take the place of those kept under this name.',
        'Replace',
      ))
    )
      return;
    await link.send({ type: 'save-house-rules', name, format, rules });
    form.reset();
  }

  async function use({ name, format: of, rules }: HouseRules): Promise<void> {
    const { name: game, current = {}, published = {} } = ruleSets[of] ?? {};
    const typing = unsaved && of === format ? ', and of what you have typed' : '';
    if (
      !(await confirmed(
        `Use ${name}?`,
        `They take the place of the present rules of ${game}${typing}.`,
        'Use them',
      ))
    )
      return;
    const keepMoney = await askAboutMoney(
      view,
      of,
      String(current.unit),
      String(rules.unit ?? published.unit),
    );
    if (keepMoney === null) return;
    await link.send({ type: 'use-house-rules', name, keepMoney });
    if (of === format) discard();
  }

  async function forget({ name }: HouseRules): Promise<void> {
    if (
      await confirmed(
        `Delete ${name}?`,
        'This cannot be undone. The rules in use stay as they are.',
        'Delete them',
      )
    )
      await link.send({ type: 'delete-house-rules', name });
  }

  return (
    <Card title="House rules">
      <form
        class="line"
        onSubmit={(event) => {
          event.preventDefault();
          void attempt(() => keep(event.currentTarget));
        }}
      >
        <label class="line">
          Keep the rules above under a name
          <input name="name" required maxLength={60} placeholder="Friday night" />
        </label>
        <button type="submit">Keep</button>
      </form>
      <Problem text={problem} />
      {houseRules.map((house) => (
        <p key={house.name} class="line">
          <button type="button" aria-label={`Use ${house.name}`} onClick={() => attempt(() => use(house))}>
            Use
          </button>
          <button
            type="button"
            class="danger"
            aria-label={`Delete ${house.name}`}
            onClick={() => attempt(() => forget(house))}
          >
            Delete
          </button>
          <b>{house.name}</b>
          <span class="soft">{ruleSets[house.format]?.name}</span>
        </p>
      ))}
    </Card>
  );
}
