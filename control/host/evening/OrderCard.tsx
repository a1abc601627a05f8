import { useState } from 'preact/hooks';
import type { Command } from '../../../show/wire/commands.ts';
import type { EntryRow, EveningChoices } from '../../../show/wire/evening.ts';
import type { Setup } from '../../../show/wire/setup.ts';
import { ask } from '../../ui/ask.tsx';
import { Card } from '../../ui/parts.tsx';
import { sendOrHint } from '../send-or-hint.ts';
import { AddEntry } from './AddEntry.tsx';
import { LENGTH_NAMES } from './Choice.tsx';
import { EntryWords } from './EntryWords.tsx';
import { GameDialog } from './GameDialog.tsx';
import type { EveningProps } from './props.ts';

type Props = EveningProps & { setup: Setup; choices: EveningChoices };

export function OrderCard(props: Props) {
  const { link, view, evening, setup, choices } = props;
  const [changing, setChanging] = useState<string | null>(null);
  const send = (command: Command) => sendOrHint(link, command);
  const ahead = evening.entries.filter((entry) => entry.ahead);
  const changed = ahead.find(({ id }) => id === changing);
  const undo = view.state.awaiting === 'start' ? view.offers.undo : undefined;

  async function skip({ id, game, title }: EntryRow) {
    if (!game || game.friendly || evening.plan !== 'knockout') return send({ type: 'skip-entry', entry: id });
    const answers = { 0: game.sides[0], 1: game.sides[1] };
    const winner = await ask({ title: `Skip: ${title}`, text: 'Who goes through without playing?', answers });
    return winner !== null && send({ type: 'skip-entry', entry: id, winner: Number(winner) });
  }

  function termsInWords({ terms: { format, length, without } }: NonNullable<EntryRow['game']>): string {
    const parts = Object.entries(choices[format]?.parts ?? {}).flatMap(([part, name]) =>
      without.includes(part) ? [] : name,
    );
    return [setup.ruleSets[format]?.name, LENGTH_NAMES[length].toLowerCase(), ...parts].join(' · ');
  }

  function buttons(entry: EntryRow) {
    const { id, title, game, state } = entry;
    const place = ahead.indexOf(entry);
    const button = (label: string, name: string, enabled: boolean, act: () => unknown) => (
      <button
        type="button"
        class="quiet"
        aria-label={`${name}: ${title}`}
        title={name}
        disabled={!enabled}
        onClick={act}
      >
        {label}
      </button>
    );
    const back = () => send({ type: 'skip-entry', entry: id, on: false });
    if (state === 'skipped' || (state === 'walkover' && entry.ahead && game?.known))
      return button('Put back', 'Put back', true, back);
    if (!entry.ahead) return !game && state === 'done' && button('Show again', 'Show again', true, back);
    if (state === 'walkover') return null;
    const move = (before: EntryRow | undefined) =>
      send({ type: 'move-entry', entry: id, before: before?.id ?? null });
    const fixed = game && !game.friendly;
    return (
      <>
        {game && button('Change', 'Change', true, () => setChanging(id))}
        {button('▲', 'Move up', place > 0, () => move(ahead[place - 1]))}
        {button('▼', 'Move down', place < ahead.length - 1, () => move(ahead[place + 2]))}
        {button('Skip', 'Skip', !fixed || evening.plan !== 'knockout' || game.known, () => skip(entry))}
        {!game &&
          entry.kind === 'slide' &&
          button('✕', 'Remove', true, () => send({ type: 'remove-entry', entry: id }))}
      </>
    );
  }

  return (
    <Card
      title="Running order"
      aside={
        undo && (
          <button
            type="button"
            class="quiet undo-change"
            title={undo.label}
            onClick={() => send({ type: 'undo', revision: view.state.revision })}
          >
            Undo: {undo.label}
          </button>
        )
      }
    >
      <AddEntry {...props} />
      <ol class="running-order">
        {evening.entries.map((entry) => (
          <li key={entry.id} class={`entry entry-${entry.state}`}>
            <div>
              <EntryWords entry={entry} />
              {entry.ahead && entry.minutes >= 1 && (
                <small>
                  {entry.game && `${termsInWords(entry.game)} · `}
                  {Math.round(entry.minutes)} min
                </small>
              )}
            </div>
            {buttons(entry)}
          </li>
        ))}
      </ol>
      {changed && <GameDialog {...props} entry={changed} onClose={() => setChanging(null)} />}
    </Card>
  );
}
