import type { PageProps } from '../page.ts';
import './play-for.css';

const UNITS = ['points', '$', '£', '€', 'satoshis'];

/** Asked until the host has answered it once. */
export function PlayFor({ link }: Pick<PageProps, 'link'>) {
  return (
    <fieldset class="play-for line">
      <legend>What are you playing for?</legend>
      {UNITS.map((unit) => (
        <button key={unit} type="button" onClick={() => link.tell({ type: 'play-for', unit })}>
          {unit}
        </button>
      ))}
    </fieldset>
  );
}
