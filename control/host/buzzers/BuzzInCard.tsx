import { useEffect, useState } from 'preact/hooks';
import { PLAYERS } from '../../../show/wire/buzzers.ts';
import { confirmed } from '../../ui/ask.tsx';
import { download } from '../../ui/download.ts';
import { useAttempt } from '../../ui/hooks.ts';
import { Card, Problem, Switch } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import type { PartProps } from './part.ts';

/** Keeps what is being typed to itself, since the page is redrawn at every press. */
function NameField(props: { label: string; name: string; fallback?: string; rename(name: string): void }) {
  const [typed, setTyped] = useState<string | null>(null);
  useEffect(() => setTyped(null), [props.name]);
  return (
    <input
      aria-label={props.label}
      value={typed ?? props.name}
      maxLength={60}
      placeholder={props.fallback}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onChange={({ currentTarget }) => props.rename(currentTarget.value)}
    />
  );
}

export function BuzzInCard({ link, view, panel, send }: PageProps & PartProps) {
  const { name: title, on, players } = view.interruption;
  const idle = view.state.awaiting === 'start';
  const { problem, attempt } = useAttempt();
  const saveLog = () => download(link, '/api/results/log.csv?game=buzz-in', 'watchword-log-buzz-in.csv');
  const resize = (by: number) => send({ type: 'buzz-in-size', players: players.length + by });
  const { names: chosen, champion } = panel.topTwo;

  async function removeLast() {
    const last = players.at(-1);
    const loses = last && (last.tally > 0 || last.typed);
    if (!loses || (await confirmed(`Remove ${last.name}?`, 'Their name and tally go too.', 'Remove')))
      resize(-1);
  }
  async function reset() {
    if (await confirmed('Reset the tally?', 'Everyone goes back to 0. The names stay.', 'Reset'))
      send({ type: 'buzz-in-reset' });
  }

  return (
    <Card
      title={title}
      aside={<Switch label="On stage" on={on} onChange={(on) => send({ type: 'buzz-in', on })} />}
    >
      <p class="soft">
        A plain quiz to warm up the room or pick contestants from it. Ask a question, arm, and rule.
      </p>
      <ol class="buzz-in">
        {players.map((player, index) => {
          const score = (tally: number) => send({ type: 'buzz-in-tally', player: player.id, tally });
          return (
            <li key={player.id}>
              <NameField
                label={`Name for buzzer ${index + 1}`}
                name={player.typed}
                fallback={panel.players[index]?.name}
                rename={(name) => send({ type: 'buzz-in-name', player: player.id, name })}
              />
              <button
                type="button"
                aria-label={`Take a point from ${player.name}`}
                data-repeats
                disabled={!player.tally}
                onClick={() => score(player.tally - 1)}
              >
                −
              </button>
              <b>{player.tally}</b>
              <button
                type="button"
                aria-label={`Give a point to ${player.name}`}
                data-repeats
                onClick={() => score(player.tally + 1)}
              >
                +
              </button>
            </li>
          );
        })}
      </ol>
      <div class="line">
        <button
          type="button"
          data-repeats
          disabled={players.length === PLAYERS.length}
          onClick={() => resize(1)}
        >
          Add a player
        </button>
        <button type="button" disabled={players.length === 2} onClick={removeLast}>
          Remove the last
        </button>
        <button type="button" disabled={!players.some(({ tally }) => tally)} onClick={reset}>
          Reset the tally
        </button>
        <button
          type="button"
          disabled={!chosen.length || !idle}
          onClick={() => send({ type: 'seat-top-two' })}
        >
          Make the top two the contestants
        </button>
        <button type="button" onClick={() => attempt(saveLog)}>
          Save the log as CSV
        </button>
      </div>
      {idle && champion && chosen[0] && (
        <p class="soft">
          {champion} is the champion and keeps a seat, so only {chosen[0]} is seated, as the challenger.
        </p>
      )}
      <Problem text={problem} />
    </Card>
  );
}
