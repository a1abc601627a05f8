import { useState } from 'preact/hooks';
import type { Command } from '../../../show/wire/commands.ts';
import { confirmed } from '../../ui/ask.tsx';
import { useAttempt, useFeed } from '../../ui/hooks.ts';
import { Dialog, Labelled, Problem, Switch } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { useCurrentOrNextGame } from '../use-current-or-next-game.ts';
import { type Box, changesIn, commandsFor, gameBoxes, potBoxes, questionAbout } from './correction.ts';
import './fix.css';
import { useHeldClock } from './use-held-clock.ts';

export function FixDialog({ link, view, onClose }: PageProps & { onClose(): void }) {
  const { problem, attempt } = useAttempt();
  const { format } = useCurrentOrNextGame({ link, view });
  const chosen = useFeed(link, 'setup')?.ruleSets[format]?.name;
  const [renamed, setRenamed] = useState(0);
  const [replace, setReplace] = useState(false);
  // As they were on opening, so that a ruling made elsewhere meanwhile is not taken for a change.
  const [[game, pots]] = useState(() => [gameBoxes(view), potBoxes(view, format)] as const);
  const between = view.state.awaiting === 'start';
  const champion = view.standings[format]?.champion ?? null;
  useHeldClock({ link, view });

  const correct = (form: FormData) =>
    attempt(async () => {
      const changes = changesIn(form, [...game, ...pots], view);
      const question = questionAbout(changes, view);
      if (question && !(await confirmed(...question))) return;
      for (const command of commandsFor(changes, view.state.format, format, replace))
        await link.send(command);
      onClose();
    });

  const action = (label: string, command: Command, enabled: boolean, name = '') => (
    <button
      type="button"
      class={name}
      disabled={!enabled}
      onClick={() => attempt(() => link.send(command).then(onClose))}
    >
      {label}
    </button>
  );

  return (
    <Dialog title="Put something right" onClose={onClose}>
      {view.state.clock && <p class="warn">The clock is held while this is open.</p>}
      <form
        class="fix"
        onInput={({ currentTarget }) => {
          const form = new FormData(currentTarget);
          setRenamed(
            game.filter(({ part, key, value }) => part === 'players' && form.get(key) !== value).length,
          );
        }}
        onSubmit={(event) => {
          event.preventDefault();
          void correct(new FormData(event.currentTarget));
        }}
      >
        <Boxes boxes={game} heading={between && `The last game: ${view.correction?.gameName}`} />
        <Boxes boxes={pots} heading={between && `The next game: ${chosen}`} />
        {renamed > 0 && !between && (
          <div class="fix-wide">
            <Switch
              label={renamed > 1 ? 'Other people have taken these seats' : 'Someone else has taken this seat'}
              on={replace}
              onChange={setReplace}
            />
            <p class="soft">
              {replace
                ? 'A newcomer does not take over a run as champion.'
                : 'Leave it off for a spelling: their money and their run follow the new name.'}
            </p>
          </div>
        )}
        <button type="submit" class="primary" disabled={!game.length && !pots.length}>
          Correct
        </button>
      </form>
      <Problem text={problem} />
      <div class="line">
        {action(
          champion ? `Retire ${champion.name}` : 'Retire the champion',
          { type: 'retire', format },
          champion !== null,
        )}
        {action('Abandon the game', { type: 'abandon' }, !between, 'danger')}
      </div>
      <p class="soft">Whatever changes the game here goes in the log, and can be undone.</p>
    </Dialog>
  );
}

function Boxes({ boxes, heading }: { boxes: Box[]; heading: string | false }) {
  return (
    <>
      {heading && boxes.length > 0 && <h3 class="fix-wide">{heading}</h3>}
      {boxes.map(({ part, key, label, value }) => (
        <Labelled key={key} label={label}>
          <input
            name={key}
            defaultValue={String(value)}
            required
            maxLength={60}
            inputMode={part === 'players' ? 'text' : 'numeric'}
          />
        </Labelled>
      ))}
    </>
  );
}
