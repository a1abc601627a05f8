import { useState } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import type { Say } from '../../../show/wire/catalogue.ts';
import type { SeatControls } from '../../../show/wire/no-host.ts';
import { messages } from './messages.ts';

const MOST_LETTERS = 60;

export function NameForm({ link, say }: { link: Link; say: Say }) {
  const [name, setName] = useState('');
  const [taken, setTaken] = useState(false);
  return (
    <form
      class="typing"
      onSubmit={(event) => {
        event.preventDefault();
        event.currentTarget.querySelector('input')?.blur();
        link.send({ type: 'my-name', name }).then(
          () => setName(''),
          () => setTaken(true),
        );
      }}
    >
      {taken && <p role="alert">{say(messages.nameTaken())}</p>}
      <input
        aria-label={say(messages.yourName())}
        placeholder={say(messages.yourName())}
        autocomplete="given-name"
        enterkeyhint="done"
        maxLength={MOST_LETTERS}
        value={name}
        onInput={(event) => {
          setName(event.currentTarget.value);
          setTaken(false);
        }}
      />
      <button type="submit" disabled={!name.trim()} onMouseDown={(event) => event.preventDefault()}>
        {say(messages.save())}
      </button>
    </form>
  );
}

export function GameChoice({
  link,
  say,
  lobby,
}: {
  link: Link;
  say: Say;
  lobby: NonNullable<SeatControls['lobby']>;
}) {
  return (
    <label class="game-choice">
      {say(messages.game())}
      <select
        value={lobby.format}
        onChange={(event) => link.tell({ type: 'choose-game', format: event.currentTarget.value })}
      >
        {lobby.games.map(({ format, name }) => (
          <option key={format} value={format}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
