import { LIMITS, type Sponsor } from '../../../show/wire/production.ts';
import { Card, Problem } from '../../ui/parts.tsx';
import { AddByName } from './AddByName.tsx';
import { Field } from './Field.tsx';
import { type MaterialProps, useOrders } from './material.ts';
import { PictureChoice } from './PictureChoice.tsx';
import { upload } from './upload.ts';

function SponsorRow({ link, view, production, sponsor }: MaterialProps & { sponsor: Sponsor }) {
  const { problem, attempt, order } = useOrders(link);
  const { id, name, logo, presents } = sponsor;
  const place = production.sponsors.indexOf(sponsor);
  const toggle = (round: string) =>
    order({
      type: 'edit-sponsor',
      id,
      presents: presents.includes(round) ? presents.filter((each) => each !== round) : [...presents, round],
    });
  return (
    <fieldset class="stack material-group sponsor" aria-label={name}>
      <div class="material-row">
        <PictureChoice
          link={link}
          what={`the logo of ${name}`}
          empty="Logo…"
          path={logo}
          choose={(file) => attempt(() => upload(link, 'logo', file, { sponsor: id }))}
          remove={() => order({ type: 'edit-sponsor', id, logo: null })}
        />
        <Field
          label="Sponsor's name"
          bare
          required
          value={name}
          limit={LIMITS.name}
          save={(typed) => link.send({ type: 'edit-sponsor', id, name: typed })}
        />
        <button
          type="button"
          aria-label="Move up"
          title="Move up"
          disabled={!place}
          onClick={() => order({ type: 'move-sponsor', id, to: place - 1 })}
        >
          ↑
        </button>
        <button type="button" class="quiet" onClick={() => order({ type: 'remove-sponsor', id })}>
          Remove
        </button>
      </div>
      <div class="line sponsor-rounds">
        <span class="soft">Presents</span>
        {Object.entries(view.roundNames).map(([round, label]) => (
          <button
            key={round}
            type="button"
            aria-pressed={presents.includes(round)}
            onClick={() => toggle(round)}
          >
            {label}
          </button>
        ))}
      </div>
      <Problem text={problem} />
    </fieldset>
  );
}

export function SponsorsCard(props: MaterialProps) {
  const { problem, order } = useOrders(props.link);
  return (
    <Card title="Sponsors" aside={<span class="soft">A round has one sponsor</span>}>
      {props.production.sponsors.map((sponsor) => (
        <SponsorRow key={sponsor.id} {...props} sponsor={sponsor} />
      ))}
      <AddByName label="A new sponsor's name" add={(name) => order({ type: 'add-sponsor', name })} />
      <Problem text={problem} />
    </Card>
  );
}
