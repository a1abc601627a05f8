import { useState } from 'preact/hooks';
import type { Command } from '../../../show/wire/commands.ts';
import type { HostView } from '../../../show/wire/host-view.ts';
import { type Format, SEATS } from '../../../show/wire/terms.ts';
import { useAttempt } from '../../ui/hooks.ts';
import { Dialog, Labelled, Problem, Switch } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { useCurrentOrNextGame } from '../use-current-or-next-game.ts';
import { wholeNumber } from '../whole-number.ts';

interface Box {
  part: 'score' | 'pots' | 'players';
  key: string;
  label: string;
  value: string | number;
}

function boxesFor({ state, players, standings, potNames }: HostView, format: Format): Box[] {
  const pots = Object.entries(standings[format]?.pots ?? {}).map(
    ([key, value]): Box => ({ part: 'pots', key, value, label: potNames[key] ?? key }),
  );
  if (state.awaiting === 'start') return pots;
  return [
    ...SEATS.map(
      (key, place): Box => ({
        part: 'players',
        key,
        label: `Name in seat ${place + 1}`,
        value: players[key],
      }),
    ),
    { part: 'score', key: 'a', label: `Score: ${players.p1}`, value: state.score.a },
    { part: 'score', key: 'b', label: `Score: ${players.p3}`, value: state.score.b },
    ...pots,
  ];
}

export function FixDialog({ link, view, onClose }: PageProps & { onClose(): void }) {
  const { problem, attempt } = useAttempt();
  const { format } = useCurrentOrNextGame({ link, view });
  const [renamed, setRenamed] = useState(0);
  const [replace, setReplace] = useState(false);
  const boxes = boxesFor(view, format);
  const champion = view.standings[format]?.champion ?? null;
  const { toggle } = view.interruption;
  const act = async (command: () => Command | null) => {
    const done = await attempt(() => {
      const toSend = command();
      return toSend && link.send(toSend);
    });
    if (done) onClose();
  };

  /** Only what the host changed is sent, as one step. */
  function correction(form: FormData): Command | null {
    const changes: Record<string, object> = {};
    for (const { part, key, label, value } of boxes) {
      const typed = String(form.get(key));
      if (typed !== String(value))
        changes[part] = { ...changes[part], [key]: part === 'players' ? typed : wholeNumber(typed, label) };
    }
    if (!Object.keys(changes).length) return null;
    return { type: 'correct', format, ...changes, ...(changes.players && replace && { replace }) };
  }

  const action = (label: string, command: Command, enabled = true, name = '') => (
    <button type="button" class={name} disabled={!enabled} onClick={() => act(() => command)}>
      {label}
    </button>
  );

  return (
    <Dialog title="Put something right" onClose={onClose}>
      <form
        class="fix"
        onInput={({ currentTarget }) => {
          const form = new FormData(currentTarget);
          setRenamed(
            boxes.filter(({ part, key, value }) => part === 'players' && form.get(key) !== value).length,
          );
        }}
        onSubmit={(event) => {
          event.preventDefault();
          const form = new FormData(event.currentTarget);
          void act(() => correction(form));
        }}
      >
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
        {renamed > 0 && (
          <div class="fix-replace">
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
        <button type="submit" class="primary" disabled={!boxes.length}>
          Correct
        </button>
      </form>
      <Problem text={problem} />
      <div class="line">
        {action(toggle.label, toggle.command)}
        {action('Closing screen', { type: 'cover', cover: 'closing' })}
        {action(
          champion ? `Retire ${champion.name}` : 'Retire the champion',
          { type: 'retire', format },
          champion !== null,
        )}
        {action('Abandon the game', { type: 'abandon' }, view.state.awaiting !== 'start', 'danger')}
      </div>
      <p class="soft">Whatever changes the game here goes in the log, and can be undone.</p>
    </Dialog>
  );
}
