import { useState } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import type { Say } from '../../show/wire/catalogue.ts';
import { CROWD_LIMITS } from '../../show/wire/crowd.ts';
import { messages as m } from './messages.ts';
import { Notice } from './Notice.tsx';
import { useSending } from './use-sending.ts';

interface Props {
  link: Link;
  say: Say;
  ownKey: string;
  asksName: boolean;
}

export function Join({ link, say, ownKey, asksName }: Props) {
  const [name, setName] = useState('');
  const { problem, send } = useSending(link, say);
  const join = (as?: string) => send({ type: 'crowd-join', key: ownKey, name: as });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        void join(asksName ? name : undefined);
      }}
    >
      <Notice headline={say(m.playAlong())} detail={say(m.how())} />
      {asksName && (
        <input
          aria-label={say(m.nickname())}
          placeholder={say(m.nickname())}
          dir="auto"
          autocomplete="off"
          enterkeyhint="go"
          spellcheck={false}
          maxLength={CROWD_LIMITS.name}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <button type="submit" class="primary">
        {say(m.join())}
      </button>
      {asksName && (
        <button type="button" class="quiet" onClick={() => join()}>
          {say(m.nameMe())}
        </button>
      )}
    </form>
  );
}
