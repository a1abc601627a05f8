import { useFeed } from '../../ui/hooks.ts';
import type { PageProps } from '../page.ts';
import '../setup/lineup.css';
import { EveningCard } from './EveningCard.tsx';
import './evening.css';
import { OrderCard } from './OrderCard.tsx';
import { PlanForm } from './PlanForm.tsx';
import { TeamsCard } from './TeamsCard.tsx';

export function EveningPage(props: PageProps) {
  const { link } = props;
  const evening = useFeed(link, 'evening');
  const setup = useFeed(link, 'setup');
  const choices = useFeed(link, 'eveningChoices');
  const last = useFeed(link, 'eveningPlan') ?? null;
  if (!setup || !choices) return null;
  if (!evening)
    return <PlanForm key={JSON.stringify(last)} {...props} setup={setup} choices={choices} last={last} />;
  return (
    <div class="evening evening-open">
      <OrderCard {...props} evening={evening} setup={setup} choices={choices} />
      <div class="stack">
        <EveningCard {...props} evening={evening} />
        <TeamsCard {...props} evening={evening} />
      </div>
    </div>
  );
}
