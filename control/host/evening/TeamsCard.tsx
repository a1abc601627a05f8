import { useState } from 'preact/hooks';
import { readNames, readTeams } from '../../../show/wire/team-list.ts';
import { Card, Labelled } from '../../ui/parts.tsx';
import { sendOrHint } from '../send-or-hint.ts';
import { PersonDialog } from './PersonDialog.tsx';
import type { EveningProps } from './props.ts';

export function TeamsCard(props: EveningProps) {
  const { link, evening } = props;
  const [late, setLate] = useState('');
  const [person, setPerson] = useState<string | null>(null);
  const singles = evening.plan === 'challengers';

  async function join(event: Event) {
    event.preventDefault();
    const teams = singles ? readNames(late).map((name) => ({ players: [name] })) : readTeams(late);
    for (const team of teams) if (!(await sendOrHint(link, { type: 'latecomer', ...team }))) return;
    setLate('');
  }
  const chip = (name: string) => (
    <button key={name} type="button" title="Substitute, or correct the name" onClick={() => setPerson(name)}>
      {name}
    </button>
  );

  return (
    <Card title={singles ? 'Contestants' : 'Teams'} aside={<a href="#phones">Phones</a>}>
      <form class="add-entry" onSubmit={join}>
        <Labelled label={singles ? 'A latecomer' : 'A latecomer, or a pair'}>
          <input
            maxLength={200}
            placeholder={singles ? 'Zoe' : 'Zoe & Max'}
            value={late}
            onInput={(event) => setLate(event.currentTarget.value)}
          />
        </Labelled>
        <button type="submit" disabled={!late.trim()}>
          Join
        </button>
      </form>
      <ul class="evening-teams">
        {evening.teams.map(({ name, people, out, played, won }) => (
          <li key={people[0]} class={out ? 'out' : ''}>
            <div class="line">
              {name && <b>{name}</b>}
              {people.map(chip)}
              {people.length === 1 && !singles && <small class="warn">borrows a partner</small>}
            </div>
            {played > 0 && (
              <small class="soft">
                won {won} of {played}
              </small>
            )}
            <button
              type="button"
              class="quiet"
              onClick={() => sendOrHint(link, { type: out ? 'latecomer' : 'no-show', players: people })}
            >
              {out ? 'Here after all' : 'No-show'}
              <span class="unseen">: {people.join(' and ')}</span>
            </button>
          </li>
        ))}
        {singles && (
          <li>
            <div class="line">
              <b>Panelists</b>
              {evening.panelists.map(chip)}
            </div>
          </li>
        )}
      </ul>
      <p class="soft">Click a name to substitute someone, correct it, or name the team.</p>
      {person && <PersonDialog {...props} player={person} onClose={() => setPerson(null)} />}
    </Card>
  );
}
