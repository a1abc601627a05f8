import { useFeed } from '../../ui/hooks.ts';
import type { PageProps } from '../page.ts';

/** The players of the interrupting game, in the order of their buzzers. */
export function Tallies({ link, view }: PageProps) {
  const race = useFeed(link, 'race');
  return (
    <ol class="tallies" aria-label="Tallies">
      {view.interruption.players.map(({ id, name, tally }) => {
        const first = race?.winner?.id === id;
        const out = !first && race?.lockedOut.includes(id);
        return (
          <li key={id} class={first ? 'first' : out ? 'out' : ''}>
            <span title={name}>
              {name}
              {first && <small>Answers</small>}
              {out && <small>Locked out</small>}
            </span>
            <b>{tally}</b>
          </li>
        );
      })}
    </ol>
  );
}
