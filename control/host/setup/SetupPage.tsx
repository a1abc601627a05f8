import type { Setup } from '../../../show/wire/setup.ts';
import { useFeed } from '../../ui/hooks.ts';
import { Card, Switch } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { HouseRulesCard } from './HouseRulesCard.tsx';
import { LanguageCard } from './LanguageCard.tsx';
import { Lineup } from './Lineup.tsx';
import { RulesForm } from './RulesForm.tsx';
import './setup.css';
import { useRulesDraft } from './use-rules-draft.ts';

export function SetupPage(props: PageProps) {
  const setup = useFeed(props.link, 'setup');
  return setup ? <Cards {...props} setup={setup} /> : null;
}

function Cards(props: PageProps & { setup: Setup }) {
  const { link, view, setup } = props;
  const rules = useRulesDraft(setup);
  const ruleSet = setup.ruleSets[setup.format];
  if (!ruleSet) return null;
  const rehearsal = (
    <Switch
      label="Rehearsal: real names, pots, champion and words stay untouched"
      on={view.state.rehearsal}
      onChange={(on) => link.tell({ type: 'rehearse', on })}
    />
  );
  return (
    <div class="stack">
      <Card title="The next game" aside={rehearsal}>
        {view.eveningClock && (
          <p class="warn">
            The <a href="#evening">evening</a> decides who plays what. Choose a game here to change the rules
            that it starts from.
          </p>
        )}
        <Lineup {...props} />
      </Card>
      <LanguageCard {...props} />
      <RulesForm key={setup.format} {...props} format={setup.format} ruleSet={ruleSet} rules={rules} />
      <HouseRulesCard {...props} rules={rules} />
    </div>
  );
}
