import { sameName } from '../../../show/wire/names.ts';
import { MOST_LIST_CHARACTERS } from '../../../show/wire/team-list.ts';
import { Card, Labelled } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { type Draft, shuffled, teamsIn } from './draft.ts';

interface Props extends Pick<PageProps, 'view'> {
  draft: Draft;
  change(part: Partial<Draft>): void;
}

/** The pasted names, and the teams that they make. */
export function NamesCard({ view, draft, change }: Props) {
  const teams = teamsIn(draft);
  const champion = draft.plan === 'challengers' ? view.standings[draft.format]?.champion : null;
  const alone = draft.plan === 'challengers' ? [] : teams.filter(({ players }) => players.length === 1);
  return (
    <Card
      title="Who is playing"
      aside={
        <button type="button" disabled={!teams.length} onClick={() => change({ names: shuffled(draft) })}>
          Shuffle
        </button>
      }
    >
      <Labelled
        label={
          draft.plan === 'challengers'
            ? 'Paste the contestants, in the order of the queue'
            : 'Paste names, one on each line, or pairs, as in “The Owls: Ana & Ben”'
        }
      >
        <textarea
          rows={8}
          maxLength={MOST_LIST_CHARACTERS}
          spellcheck={false}
          value={draft.names}
          onInput={(event) => change({ names: event.currentTarget.value })}
        />
      </Labelled>
      <ol class="drawn-teams" aria-label="Teams">
        {teams.map(({ name, players }, place) => (
          <li key={place}>
            {name && <b>{name}: </b>}
            {players.join(' & ')}
          </li>
        ))}
      </ol>
      {alone.map(({ players }) => (
        <p key={players[0]} class="warn">
          {players[0]} has no partner, and borrows one for each game until a latecomer joins.
        </p>
      ))}
      {champion && !sameName(teams[0]?.players[0] ?? '', champion.name) && (
        <button
          type="button"
          onClick={() =>
            change({
              names: [
                champion.name,
                ...teams.flatMap(({ players }) => players).filter((name) => !sameName(name, champion.name)),
              ].join('\n'),
            })
          }
        >
          ★ Start with the reigning champion, {champion.name}
        </button>
      )}
    </Card>
  );
}
