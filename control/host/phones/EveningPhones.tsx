import type { EveningFeed } from '../../../show/wire/evening.ts';
import type { PersonId } from '../../../show/wire/terms.ts';
import { confirmed } from '../../ui/ask.tsx';
import { useAttempt, useFeed } from '../../ui/hooks.ts';
import { Problem } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';

const STATES = {
  here: ['good', '● Joined'],
  away: ['warn', '! Asleep or away'],
  none: ['soft', '○ No phone'],
};

/** A code to show in place of a screen's. */
export interface EveningCode {
  name: string;
  address: string;
  person?: PersonId;
}

interface Props extends Pick<PageProps, 'link'> {
  people: EveningFeed['people'];
  /** The shared code's address, while phones can join. */
  shared: string | null;
  onShow(code: EveningCode): void;
}

export function EveningPhones({ link, people, shared, onShow }: Props) {
  const phones = useFeed(link, 'personPhones') ?? {};
  const { problem, attempt } = useAttempt();
  const joined = people.filter(({ id }) => phones[id] === 'here').length;

  async function showOwn(person: PersonId, name: string) {
    const { token } = await link.send<{ token: string }>({ type: 'person-code', person });
    onShow({ name, person, address: new URL(`/waiting?token=${token}&own`, shared ?? '').href });
  }
  async function free(person: PersonId, name: string) {
    const text = `The phone that joined as ${name} stops working, and the name can be tapped again.`;
    if (await confirmed(`Free the name ${name}?`, text, 'Free the name'))
      await link.send({ type: 'revoke-person', person });
  }

  return (
    <>
      <div class="line">
        <button
          type="button"
          class="primary"
          disabled={!shared}
          onClick={() => shared && onShow({ name: 'Everyone who plays tonight', address: shared })}
        >
          Show the code for everyone
        </button>
        <span class="soft">
          Each taps their name, and their phone follows them. {joined} of {people.length} are here.
        </span>
      </div>
      <Problem text={problem} />
      <details>
        <summary>Who has joined</summary>
        <ul class="phone-rows">
          {people.map(({ id, name }) => {
            const state = phones[id] ?? 'none';
            const whose = <span class="unseen"> for {name}</span>;
            return (
              <li key={id} class="phone-row">
                <div>
                  <strong>{name}</strong>
                  <span class={STATES[state][0]}>{STATES[state][1]}</span>
                </div>
                <button type="button" disabled={!shared} onClick={() => attempt(() => showOwn(id, name))}>
                  Own code{whose}
                </button>
                <button
                  type="button"
                  class="danger"
                  disabled={state === 'none'}
                  onClick={() => attempt(() => free(id, name))}
                >
                  Free the name{whose}
                </button>
              </li>
            );
          })}
        </ul>
      </details>
      <p class="soft">These codes are for a tablet that stays at a seat, whoever sits there:</p>
    </>
  );
}
