import { useEffect, useState } from 'preact/hooks';
import type { CrowdPerson } from '../../../show/wire/crowd.ts';
import { confirmed } from '../../ui/ask.tsx';
import { Card } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { PersonDialog } from './PersonDialog.tsx';
import type { CrowdProps } from './props.ts';
import { SeatDialog } from './SeatDialog.tsx';

export function PeopleCard({ link, view, desk, send }: PageProps & CrowdProps) {
  const [find, setFind] = useState('');
  const [order, setOrder] = useState('points');
  const [{ people, found }, setList] = useState({ people: [] as CrowdPerson[], found: 0 });
  const [editing, setEditing] = useState<CrowdPerson | null>(null);
  const [seating, setSeating] = useState(false);
  useEffect(() => {
    let current = true;
    link
      .api(`/api/crowd/people?${new URLSearchParams({ find, order })}`)
      .then((response) => response.json())
      .then((list) => current && setList(list))
      // The page already says that the link is lost.
      .catch(() => {});
    return () => {
      current = false;
    };
  }, [find, order, desk.edition, desk.players]);

  async function clear() {
    const text =
      'Every nickname and all points go, and everyone has to join again. Do this before a new night.';
    if (await confirmed('Start a new audience?', text, 'Clear the audience'))
      await send({ type: 'crowd-clear' });
  }

  return (
    <Card
      title="People"
      aside={
        <button type="button" disabled={!desk.leaders.length} onClick={() => setSeating(true)}>
          Seat the leaders…
        </button>
      }
    >
      <div class="line">
        <input
          type="search"
          aria-label="Find a nickname"
          placeholder="Find a nickname"
          maxLength={60}
          value={find}
          onInput={(event) => setFind(event.currentTarget.value)}
        />
        <select aria-label="Order" value={order} onChange={(event) => setOrder(event.currentTarget.value)}>
          <option value="points">Best first</option>
          <option value="newest">Newest first</option>
        </select>
        <button type="button" class="danger" onClick={clear}>
          New audience…
        </button>
      </div>
      <ul class="crowd-people">
        {people.map((person) => (
          <li key={person.name}>
            <button type="button" class="quiet" onClick={() => setEditing(person)}>
              <bdi>{person.name}</bdi>
              <span class={person.removed ? 'bad' : 'soft'}>
                {person.removed ? 'removed' : person.points.toLocaleString('en')}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <p class="soft">
        {!found
          ? find
            ? 'Nobody has that in their nickname.'
            : 'Nobody has joined yet.'
          : `${found > people.length ? `These are ${people.length} of ${found}. ` : ''}Click a name to rename, correct or remove.`}
      </p>
      {seating && <SeatDialog link={link} view={view} desk={desk} onClose={() => setSeating(false)} />}
      {editing && <PersonDialog link={link} person={editing} onClose={() => setEditing(null)} />}
    </Card>
  );
}
