import { clockWords } from '../../../show/wire/evening-clock.ts';
import { useFeed } from '../../ui/hooks.ts';
import { Switch } from '../../ui/parts.tsx';
import { NoHostSwitch } from '../no-host/NoHostSwitch.tsx';
import { KeyButton } from '../play/KeyButton.tsx';
import { PlayFor } from '../setup/PlayFor.tsx';
import { EntryWords } from './EntryWords.tsx';
import './evening-desk.css';
import { sendOrHint } from '../send-or-hint.ts';
import type { EveningProps } from './props.ts';

const LISTED = 4;
const BESIDE_NEXT = ['skip', 'no-show-a', 'no-show-b'];

/** Between an evening's games: what is coming, and the one key that goes to it. */
export function EveningLobby(props: EveningProps) {
  const { link, view, evening } = props;
  const { offers, cover, state, eveningClock } = view;
  const failing = Object.values(useFeed(link, 'preflight') ?? {}).filter((check) => !check.ok).length;
  const setup = useFeed(link, 'setup');
  const late = eveningClock && clockWords(eveningClock, Date.now()).over;
  const coming = evening.entries.filter((entry) => entry.state === 'next' || entry.state === 'due');
  return (
    <section class="lobby evening-lobby" aria-label="The evening">
      {setup?.unitChosen === false && eveningClock?.startedAt === null && <PlayFor link={link} />}
      {evening.winner && <p class="evening-winner">★ {evening.winner}</p>}
      <ol class="running-order">
        {coming.slice(0, LISTED).map((entry) => (
          <li key={entry.id} class={`entry entry-${entry.state}`}>
            <EntryWords entry={entry} />
          </li>
        ))}
      </ol>
      {!cover && (
        <div class="line">
          {offers.next ? (
            <KeyButton {...props} action="next" class="primary start">
              {offers.next.label}
            </KeyButton>
          ) : (
            <button
              type="button"
              class="primary start"
              onClick={() => sendOrHint(link, { type: 'end-evening' })}
            >
              End the evening
            </button>
          )}
          {[...BESIDE_NEXT, ...(late ? ['shorten'] : [])]
            .filter((action) => offers[action])
            .map((action) => (
              <KeyButton key={action} {...props} action={action}>
                {offers[action]?.label}
              </KeyButton>
            ))}
        </div>
      )}
      <div class="line lobby-keys">
        <a href="#evening">Running order and teams</a>
        {(eveningClock?.startedAt === null || state.rehearsal) && (
          <Switch
            label="Rehearsal"
            on={state.rehearsal}
            onChange={(on) => link.tell({ type: 'rehearse', on })}
          />
        )}
        <NoHostSwitch link={link} view={view} />
        {failing > 0 && <a href="#preflight">Preflight has {failing} to look at</a>}
      </div>
    </section>
  );
}
