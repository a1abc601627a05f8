import { useState } from 'preact/hooks';
import type { EntryRow, EveningChoices, Terms } from '../../../show/wire/evening.ts';
import type { Setup } from '../../../show/wire/setup.ts';
import { useAttempt } from '../../ui/hooks.ts';
import { Dialog, Problem, Switch } from '../../ui/parts.tsx';
import { Choice, formatOptions, lengthOptions } from './Choice.tsx';
import type { EveningProps } from './props.ts';

interface Props extends EveningProps {
  setup: Setup;
  choices: EveningChoices;
  entry: EntryRow;
  onClose(): void;
}

export function GameDialog({ link, setup, choices, entry, onClose }: Props) {
  const [changes, setChanges] = useState<Partial<Terms>>({});
  const { problem, attempt } = useAttempt();
  if (!entry.game) return null;
  const terms = { ...entry.game.terms, ...changes };
  const change = (part: Partial<Terms>) => setChanges({ ...changes, ...part });
  const save = (andLater: boolean) =>
    attempt(() => link.send({ type: 'change-entry', entry: entry.id, ...terms, andLater }).then(onClose));
  return (
    <Dialog title={entry.title} onClose={onClose}>
      <div class="evening-fields">
        <Choice
          label="Game"
          value={terms.format}
          options={formatOptions(setup)}
          onChange={(format) => change({ format })}
        />
        <Choice
          label="Length"
          value={terms.length}
          options={lengthOptions(choices, terms.format)}
          onChange={(length) => change({ length })}
        />
      </div>
      {Object.entries(choices[terms.format]?.parts ?? {}).map(([part, label]) => (
        <Switch
          key={part}
          label={label}
          on={!terms.without.includes(part)}
          onChange={(on) =>
            change({ without: on ? terms.without.filter((each) => each !== part) : [...terms.without, part] })
          }
        />
      ))}
      <Problem text={problem} />
      <div class="line">
        <button type="button" class="primary" onClick={() => save(false)}>
          Change this game
        </button>
        <button type="button" onClick={() => save(true)}>
          And those after it, but for the last
        </button>
      </div>
    </Dialog>
  );
}
