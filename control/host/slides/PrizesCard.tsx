import { LIMITS } from '../../../show/wire/production.ts';
import { Card, Problem } from '../../ui/parts.tsx';
import { Field } from './Field.tsx';
import { type MaterialProps, useOrders } from './material.ts';
import { PictureChoice } from './PictureChoice.tsx';
import { upload } from './upload.ts';

function PrizeRow({ link, production, win, label }: MaterialProps & { win: string; label: string }) {
  const { problem, attempt, order } = useOrders(link);
  const prize = production.prizes[win];
  return (
    <fieldset class="stack material-group" aria-label={label}>
      <div class="material-row">
        <PictureChoice
          link={link}
          what={`the picture for ${label}`}
          empty="Picture…"
          path={prize?.picture ?? null}
          disabled={!prize}
          choose={(file) => attempt(() => upload(link, 'prize', file, { for: win }))}
          remove={() => order({ type: 'set-prize', for: win, picture: null })}
        />
        <Field
          label={label}
          required
          placeholder="No named prize"
          value={prize?.name ?? ''}
          limit={LIMITS.name}
          save={(name) => link.send({ type: 'set-prize', for: win, name })}
        />
        <button
          type="button"
          class="quiet"
          disabled={!prize}
          onClick={() => order({ type: 'remove-prize', for: win })}
        >
          Remove
        </button>
      </div>
      <Problem text={problem} />
    </fieldset>
  );
}

export function PrizesCard(props: MaterialProps) {
  const wins = { evening: 'Winning the evening', game: 'Winning a game', ...props.view.potNames };
  return (
    <Card title="Prizes" aside={<span class="soft">As you would say it: “a weekend in Paris”</span>}>
      {Object.entries(wins).map(([win, label]) => (
        <PrizeRow key={win} {...props} win={win} label={label} />
      ))}
    </Card>
  );
}
