import { useFeed } from '../../ui/hooks.ts';
import { Card, Switch } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { HouseRulesCard } from './HouseRulesCard.tsx';
import { Lineup } from './Lineup.tsx';
import { RulesForm } from './RulesForm.tsx';
import './setup.css';

export function SetupPage(props: PageProps) {
  const { link, view } = props;
  const setup = useFeed(link, 'setup');
  const ruleSet = setup?.ruleSets[setup.format];
  if (!setup || !ruleSet) return null;
  const rehearsal = (
    <Switch
      label="Rehearsal: real pots, champion and words stay untouched"
      on={view.state.rehearsal}
      onChange={(on) => link.tell({ type: 'rehearse', on })}
    />
  );
  return (
    <div class="stack">
      <Card title="The next game" aside={rehearsal}>
        <Lineup {...props} setup={setup} />
      </Card>
      <RulesForm
        key={JSON.stringify([setup.format, ruleSet.current])}
        {...props}
        format={setup.format}
        ruleSet={ruleSet}
      />
      <HouseRulesCard {...props} setup={setup} />
    </div>
  );
}
