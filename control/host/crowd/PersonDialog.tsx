import { useState } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import type { Command } from '../../../show/wire/commands.ts';
import { CROWD_LIMITS, type CrowdPerson } from '../../../show/wire/crowd.ts';
import { useAttempt } from '../../ui/hooks.ts';
import { Dialog, Labelled, Problem } from '../../ui/parts.tsx';
import { wholeNumber } from '../whole-number.ts';

export function PersonDialog({
  link,
  person,
  onClose,
}: {
  link: Link;
  person: CrowdPerson;
  onClose(): void;
}) {
  const { name, removed } = person;
  const [to, setTo] = useState(name);
  const [points, setPoints] = useState(String(person.points));
  const { problem, attempt } = useAttempt();
  const corrected = points !== String(person.points);

  async function finish(commands: () => (Command | false)[]) {
    const done = await attempt(async () => {
      for (const command of commands()) if (command) await link.send(command);
    });
    if (done) onClose();
  }

  return (
    <Dialog title={name} unsaved={corrected || to !== name} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void finish(() => [
            corrected && { type: 'crowd-points', name, points: wholeNumber(points, 'Points') },
            to !== name && { type: 'crowd-rename', name, to },
          ]);
        }}
      >
        <div class="line">
          <Labelled label="Nickname">
            <input
              maxLength={CROWD_LIMITS.name}
              value={to}
              onInput={(event) => setTo(event.currentTarget.value)}
            />
          </Labelled>
          <Labelled label="Points">
            <input
              inputMode="numeric"
              maxLength={12}
              value={points}
              onInput={(event) => setPoints(event.currentTarget.value)}
            />
          </Labelled>
        </div>
        <Problem text={problem} />
        <div class="line">
          <button type="submit" class="primary">
            Save
          </button>
          <button
            type="button"
            class={removed ? '' : 'danger'}
            onClick={() => finish(() => [{ type: 'crowd-remove', name, on: !removed }])}
          >
            {removed ? 'Let them back in' : 'Remove from the audience'}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
