import { useFeed } from '../../ui/hooks.ts';
import { Switch } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { Lineup } from '../setup/Lineup.tsx';
import { KeyButton } from './KeyButton.tsx';

/** Between games: who plays what next. The defaults are enough to start. */
export function Lobby(props: PageProps) {
  const { link, view } = props;
  const setup = useFeed(link, 'setup');
  const demo = useFeed(link, 'demo');
  const failing = Object.values(useFeed(link, 'preflight') ?? {}).filter((check) => !check.ok).length;
  if (!setup) return <div class="lobby" />;
  return (
    <section class="lobby" aria-label="The next game">
      <Lineup {...props} setup={setup} />
      <div class="line">
        {!view.cover && (
          <KeyButton {...props} action="next" class="primary start">
            Start {setup.ruleSets[setup.format]?.name}
          </KeyButton>
        )}
        <button
          type="button"
          disabled={demo || view.state.rehearsal}
          onClick={() => link.tell({ type: 'demo', on: true })}
        >
          Watch a demo show
        </button>
        <Switch
          label="Rehearsal"
          on={view.state.rehearsal}
          onChange={(on) => link.tell({ type: 'rehearse', on })}
        />
        {failing > 0 && <a href="#preflight">Preflight has {failing} to look at</a>}
      </div>
    </section>
  );
}
