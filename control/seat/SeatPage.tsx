import { useEffect, useState } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import type { Command } from '../../show/wire/commands.ts';
import type { SeatView } from '../../show/wire/seat-view.ts';
import type { Seat } from '../../show/wire/terms.ts';
import { Fit } from '../ui/Fit.tsx';
import { useFeed } from '../ui/hooks.ts';
import { Switch } from '../ui/parts.tsx';
import { Buzzer } from './Buzzer.tsx';
import { Choices } from './Choices.tsx';
import { Gauges } from './Gauges.tsx';
import { Message } from './Message.tsx';
import { NoLink } from './NoLink.tsx';
import { Rows } from './Rows.tsx';
import { SecretPanel } from './SecretPanel.tsx';
import { useLiveView } from './use-live-view.ts';
import { usePeek } from './use-peek.ts';

const ROLES: Record<SeatView['role'], string> = {
  giver: 'Giver',
  guesser: 'Guesser',
  watching: 'Standing by',
};
const MISSED_MS = 2500;

/** Sends a tap with the revision that was on screen, so that it cannot land on a later word. */
function useTaps(link: Link) {
  const [missed, setMissed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setMissed(false), MISSED_MS);
    return () => clearTimeout(timer);
  }, [missed]);
  const tap = ({ revision }: SeatView, command: Command) =>
    link.send({ ...command, revision }).then(
      () => setMissed(false),
      () => setMissed(true),
    );
  return { missed, tap };
}

export function SeatPage({ link }: { link: Link<Seat> }) {
  const view = useLiveView(link);
  const race = useFeed(link, 'race');
  const [peek, setPeek] = usePeek();
  const { missed, tap } = useTaps(link);
  useEffect(() => {
    if (view) document.title = `Watchword: ${view.name}`;
  }, [view?.name]);
  if (!view) return <NoLink status={link.status} />;

  const { secret, rows, can } = view;
  const racing = race?.armed || race?.buzzIn.on;
  const buzzer = racing || (!can.pass && (view.canBuzz || !secret));
  const looks = [
    'screen',
    view.team && `team-${view.team}`,
    view.up && 'up',
    (secret || rows.length) && 'busy',
  ];
  return (
    <div class={looks.filter(Boolean).join(' ')}>
      <header class="top">
        <div class="who">
          <h1>
            <Fit text={view.name} />
          </h1>
          <p>{ROLES[view.role]}</p>
        </div>
        <Gauges link={link} clock={view.clock} cluesLeft={view.cluesLeft} />
      </header>
      <main>
        <Message
          headline={view.headline}
          hint={missed ? 'The game had moved on, so that tap did not count.' : view.hint}
        />
        {secret ? (
          <SecretPanel
            secret={secret}
            peek={peek}
            onPick={can.pick ? (clue) => tap(view, { type: 'pick', clue }) : undefined}
          />
        ) : (
          <Rows rows={rows} initials />
        )}
        {buzzer ? (
          <Buzzer link={link} view={view} race={race} />
        ) : (
          can.pass && <Choices view={view} choose={(type) => tap(view, { type })} />
        )}
      </main>
      <footer class="foot">
        <Switch label="Hold to peek" on={peek} onChange={setPeek} />
        {view.rehearsal ? (
          <strong class="rehearsing">Rehearsal</strong>
        ) : (
          <span class="brand">Watchword</span>
        )}
      </footer>
    </div>
  );
}
