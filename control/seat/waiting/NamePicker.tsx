import { useState } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import type { Say } from '../../../show/wire/catalogue.ts';
import type { WaitingView } from '../../../show/wire/seat-view.ts';
import { useFeed } from '../../ui/hooks.ts';
import { Problem } from '../../ui/parts.tsx';
import { messages } from './messages.ts';
import { openOwnPage } from './own-token.ts';

type Person = WaitingView['people'][number];

export function NamePicker({ link, say, people }: { link: Link; say: Say; people: Person[] }) {
  const phones = useFeed(link, 'personPhones') ?? {};
  const [chosen, setChosen] = useState<Person | null>(null);
  const [refused, setRefused] = useState(false);

  function claim({ id }: Person): void {
    setChosen(null);
    link.send<{ token: string }>({ type: 'claim-name', person: id }).then(
      ({ token }) => openOwnPage(token),
      () => setRefused(true),
    );
  }

  if (chosen) {
    return (
      <div class="name-picker">
        <h2>{say(messages.areYou({ name: chosen.name }))}</h2>
        <button type="button" class="primary" onClick={() => claim(chosen)}>
          {say(messages.yes())}
        </button>
        <button type="button" onClick={() => setChosen(null)}>
          {say(messages.no())}
        </button>
      </div>
    );
  }
  return (
    <div class="name-picker">
      <h2>{say(messages.whoAreYou())}</h2>
      <Problem text={refused ? say(messages.refused()) : null} />
      <div class="name-list">
        {people
          .slice()
          .sort((a, b) => a.name.localeCompare(b.name, say.tag))
          .map((person) => (
            <button
              key={person.id}
              type="button"
              disabled={(phones[person.id] ?? 'none') !== 'none'}
              onClick={() => setChosen(person)}
            >
              {person.name}
            </button>
          ))}
      </div>
      <p class="soft">{say(messages.notListed())}</p>
    </div>
  );
}
