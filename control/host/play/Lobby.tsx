import type { Setup } from '../../../show/wire/setup.ts';
import { useFeed } from '../../ui/hooks.ts';
import { Switch } from '../../ui/parts.tsx';
import { EveningLobby } from '../evening/EveningLobby.tsx';
import { KeyCap } from '../KeyCap.tsx';
import { NoHostSwitch } from '../no-host/NoHostSwitch.tsx';
import type { PageProps } from '../page.ts';
import { sendOrHint } from '../send-or-hint.ts';
import { Lineup } from '../setup/Lineup.tsx';
import { PlayFor } from '../setup/PlayFor.tsx';
import { useRulesDraft } from '../setup/use-rules-draft.ts';
import './lobby.css';

/** Between games: who plays what next. The defaults are enough to start. */
export function Lobby(props: PageProps) {
  const setup = useFeed(props.link, 'setup');
  const evening = useFeed(props.link, 'evening');
  if (props.view.eveningClock)
    return evening ? <EveningLobby {...props} evening={evening} /> : <div class="lobby" />;
  return setup ? <NextGame {...props} setup={setup} /> : <div class="lobby" />;
}

function NextGame({ link, view, setup }: PageProps & { setup: Setup }) {
  const demo = useFeed(link, 'demo');
  const failing = Object.values(useFeed(link, 'preflight') ?? {}).filter((check) => !check.ok).length;
  const { unsaved } = useRulesDraft(setup);
  const { segment, rehearsal, revision } = view.state;
  const firstLaunch = !setup.unitChosen && segment === 'idle' && !rehearsal;
  return (
    <section class="lobby" aria-label="The next game">
      {firstLaunch && <PlayFor link={link} />}
      <Lineup link={link} view={view} setup={setup} />
      <div class="line lobby-keys">
        {!view.cover && (
          <button
            type="button"
            class="key primary start"
            data-action="next"
            onClick={() => sendOrHint(link, { type: 'start', revision })}
          >
            <span>Start {setup.ruleSets[setup.format]?.name}</span>
            <KeyCap link={link} action="next" />
          </button>
        )}
        <button
          type="button"
          disabled={demo || rehearsal}
          onClick={() => link.tell({ type: 'demo', on: true })}
        >
          Watch a demo show
        </button>
        <Switch label="Rehearsal" on={rehearsal} onChange={(on) => link.tell({ type: 'rehearse', on })} />
        <NoHostSwitch link={link} view={view} />
        <a href="#evening">Plan an evening</a>
        {unsaved && <a href="#setup">Set-up has rules that are not saved</a>}
        {failing > 0 && <a href="#preflight">Preflight has {failing} to look at</a>}
      </div>
    </section>
  );
}
