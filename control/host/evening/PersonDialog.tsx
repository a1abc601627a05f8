import type { Command } from '../../../show/wire/commands.ts';
import { useAttempt } from '../../ui/hooks.ts';
import { Dialog, Labelled, Problem } from '../../ui/parts.tsx';
import type { EveningProps } from './props.ts';

export function PersonDialog({
  link,
  evening,
  player,
  onClose,
}: EveningProps & { player: string; onClose(): void }) {
  const { problem, attempt } = useAttempt();
  const team = evening.teams.find(({ people }) => people.includes(player));
  const send = (command: Command) => attempt(() => link.send(command).then(onClose));
  const row = (type: string, label: string, action: string, value: string) => (
    <form
      class="add-entry"
      onSubmit={(event) => {
        event.preventDefault();
        void send({ type, player, name: new FormData(event.currentTarget).get('name') });
      }}
    >
      <Labelled label={label}>
        <input
          name="name"
          maxLength={60}
          required={type !== 'name-team'}
          defaultValue={value}
          autofocus={type === 'substitute'}
        />
      </Labelled>
      <button type="submit">{action}</button>
    </form>
  );
  return (
    <Dialog title={player} onClose={onClose}>
      {row('substitute', 'Someone else plays in their place', 'Substitute', '')}
      {row('rename-player', 'Their name is spelled wrongly', 'Correct', player)}
      {team &&
        evening.plan !== 'challengers' &&
        row('name-team', 'Their team is called', 'Name the team', team.name)}
      <Problem text={problem} />
      {team?.people.length === 2 && !team.out && (
        <button type="button" class="danger" onClick={() => send({ type: 'no-show', players: [player] })}>
          Only {player} is missing: the partner borrows one
        </button>
      )}
    </Dialog>
  );
}
