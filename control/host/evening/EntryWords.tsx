import type { EntryRow } from '../../../show/wire/evening.ts';

const TAGS: Record<EntryRow['state'], string> = {
  done: '',
  due: '',
  on: 'On now',
  next: 'Next',
  skipped: 'Skipped',
  walkover: 'Walkover',
};

/** One line of the running order. */
export function EntryWords({ entry: { title, state, game } }: { entry: EntryRow }) {
  const side = (index: 0 | 1) =>
    game?.winner === index ? <em>✓ {game.sides[index]}</em> : game?.sides[index];
  return (
    <p class="entry-words">
      {TAGS[state] && <span class="tag">{TAGS[state]}</span>} <b>{title}</b>{' '}
      {game && (
        <span>
          {side(0)} <i>v</i> {side(1)}
        </span>
      )}
    </p>
  );
}
