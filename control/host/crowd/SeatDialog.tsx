import { useState } from 'preact/hooks';
import { CROWD_LIMITS, type CrowdDesk } from '../../../show/wire/crowd.ts';
import { useAttempt } from '../../ui/hooks.ts';
import { Dialog, Problem } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';

/** It lists more than there are seats, so that the host sees a tie and can pass over someone shy. */
export function SeatDialog({ link, view, desk, onClose }: PageProps & { desk: CrowdDesk; onClose(): void }) {
  const [rows, setRows] = useState(
    desk.leaders.map(({ name, points }, place) => ({ name, points, as: name, chosen: place < desk.seats })),
  );
  const { problem, attempt } = useAttempt();
  const change = (place: number, changes: Partial<(typeof rows)[number]>) =>
    setRows(rows.map((row, at) => (at === place ? { ...row, ...changes } : row)));
  const chosen = rows.filter((row) => row.chosen);
  const [last, next] = [rows[desk.seats - 1], rows[desk.seats]];

  async function seat() {
    const command = {
      type: 'crowd-seat',
      names: chosen.map(({ name }) => name),
      as: chosen.map(({ as }) => as),
    };
    if (await attempt(() => link.send(command))) onClose();
  }

  return (
    <Dialog title="Seat the leaders" unsaved={false} onClose={onClose}>
      <p>
        Whoever is ticked {view.eveningClock ? 'joins the evening as a latecomer' : 'is in the next game'},
        and their phone calls them to the front. Type over a nickname to seat them under their real name.
      </p>
      {next && next.points === last?.points && (
        <p class="warn">There is a tie on {next.points.toLocaleString('en')} points.</p>
      )}
      {rows.map((row, place) => (
        <div class="line" key={row.name}>
          <input
            type="checkbox"
            aria-label={`Seat ${row.name}`}
            checked={row.chosen}
            onChange={() => change(place, { chosen: !row.chosen })}
          />
          <input
            aria-label={`Name for ${row.name}`}
            maxLength={CROWD_LIMITS.name}
            value={row.as}
            onInput={(event) => change(place, { as: event.currentTarget.value })}
          />
          <span class="soft">{row.points.toLocaleString('en')}</span>
        </div>
      ))}
      <Problem text={problem} />
      <button type="button" class="primary" disabled={!chosen.length} onClick={seat}>
        Seat them
      </button>
    </Dialog>
  );
}
