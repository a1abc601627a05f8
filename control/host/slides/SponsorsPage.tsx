import { LIMITS } from '../../../show/wire/production.ts';
import { useFeed } from '../../ui/hooks.ts';
import { Card } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { BringBack } from './BringBack.tsx';
import { Field } from './Field.tsx';
import type { MaterialProps } from './material.ts';
import { PlayersCard } from './PlayersCard.tsx';
import { PrizesCard } from './PrizesCard.tsx';
import { SponsorsCard } from './SponsorsCard.tsx';
import './material.css';

const CREDITS = [
  ['client', 'Client'],
  ['host', 'Host'],
  ['date', 'Date'],
] as const;

function CreditsCard({ link, production }: MaterialProps) {
  return (
    <Card title="In the titles">
      <div class="material-credits">
        {CREDITS.map(([credit, label]) => (
          <Field
            key={credit}
            label={label}
            value={production.credits[credit]}
            limit={LIMITS.name}
            save={(typed) => link.send({ type: 'set-credits', [credit]: typed })}
          />
        ))}
      </div>
    </Card>
  );
}

export function SponsorsPage({ link, view }: PageProps) {
  const production = useFeed(link, 'production');
  if (!production) return null;
  const props = { link, view, production };
  return (
    <div class="cards">
      <div class="stack">
        <SponsorsCard {...props} />
        <PrizesCard {...props} />
        <BringBack {...props} />
      </div>
      <div class="stack">
        <CreditsCard {...props} />
        <PlayersCard {...props} />
      </div>
    </div>
  );
}
