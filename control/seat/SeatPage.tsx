import { useEffect } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import type { Say } from '../../show/wire/catalogue.ts';
import type { Seat } from '../../show/wire/terms.ts';
import { Fit } from '../ui/Fit.tsx';
import { useFeed } from '../ui/hooks.ts';
import { Switch } from '../ui/parts.tsx';
import { Brand } from './Brand.tsx';
import { Buzzer } from './Buzzer.tsx';
import { Choices } from './Choices.tsx';
import { Gauges } from './Gauges.tsx';
import { Instruction } from './Instruction.tsx';
import type { KeepAwake } from './keep-awake.ts';
import { messages } from './messages.ts';
import { NoLink } from './NoLink.tsx';
import { Controls } from './no-host/Controls.tsx';
import { Rows } from './Rows.tsx';
import { SecretPanel } from './SecretPanel.tsx';
import { TapToStayAwake } from './TapToStayAwake.tsx';
import { Trail } from './typed/Trail.tsx';
import { TypingBar } from './typed/TypingBar.tsx';
import { useDraft } from './typed/use-draft.ts';
import { useLiveView } from './use-live-view.ts';
import { usePeek } from './use-peek.ts';
import { useTaps } from './use-taps.ts';

export function SeatPage({ link, say, awake }: { link: Link<Seat>; say: Say; awake: KeepAwake }) {
  const view = useLiveView(link);
  const race = useFeed(link, 'race');
  const [peek, setPeek] = usePeek();
  const { missed, tap } = useTaps(link);
  const draft = useDraft(view);
  useEffect(() => {
    if (view) document.title = say(messages.titleWithName({ name: view.name }));
  }, [say, view?.name]);
  if (!view) return <NoLink say={say} status={link.status} />;

  const { secret, rows, can, typed, typing, controls, revision } = view;
  const { headline, hint } = race?.checked
    ? { headline: messages.buzzerCheck(), hint: messages.buzzerCheckHint() }
    : view;
  const racing = race?.armed || race?.checked || view.buzzFor === 'race';
  // With no host, there is nobody to tell "I have it".
  const inUse = controls ? view.canBuzz && view.buzzFor !== 'have-it' : view.canBuzz || !secret;
  const buzzer = racing || (!can.pass && inUse);
  const looks = [
    'screen',
    view.team && `team-${view.team}`,
    view.up && 'up',
    (secret || rows.length) && 'busy',
    (controls || typing?.offered || typed.length) && 'crowded',
  ];
  return (
    <div class={looks.filter(Boolean).join(' ')}>
      <header class="top">
        <div class="who">
          <h1>
            <Fit text={view.name} />
          </h1>
          <p>{say(messages[view.role]())}</p>
        </div>
        <Gauges say={say} link={link} clock={view.clock} cluesLeft={view.cluesLeft} />
      </header>
      <main>
        <Instruction say={say} headline={headline} hint={missed ? messages.tapMissed() : hint} />
        {secret ? (
          <SecretPanel
            say={say}
            secret={secret}
            peek={peek}
            onPick={can.pick ? (clue) => tap(view, { type: 'pick', clue }) : undefined}
          />
        ) : (
          <Rows say={say} rows={rows} initials />
        )}
        {buzzer ? (
          <Buzzer say={say} link={link} view={view} race={race} />
        ) : (
          can.pass && <Choices say={say} view={view} choose={(type) => tap(view, { type })} />
        )}
      </main>
      <aside class="extras">
        {typed.length > 0 && <Trail say={say} lines={typed} />}
        {typing?.offered && (
          <TypingBar link={link} say={say} typing={typing} revision={revision} draft={draft} />
        )}
        {controls && (
          <Controls
            link={link}
            say={say}
            controls={controls}
            revision={revision}
            tap={(command) => tap(view, command)}
          />
        )}
      </aside>
      <footer class="foot">
        <Switch label={say(messages.holdToPeek())} on={peek} onChange={setPeek} />
        <TapToStayAwake say={say} awake={awake} />
        {view.rehearsal ? (
          <strong class="rehearsing">{say(messages.rehearsal())}</strong>
        ) : (
          <Brand link={link} say={say} />
        )}
      </footer>
    </div>
  );
}
