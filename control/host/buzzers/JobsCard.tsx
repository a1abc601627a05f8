import { type JobSwitches, SWITCHED_JOBS } from '../../../show/wire/buzzer-panel.ts';
import { Card, Switch } from '../../ui/parts.tsx';
import type { PartProps } from './part.ts';

const LABELS: Record<keyof JobSwitches, string> = {
  pass: 'Either teammate passes in Alphabetics',
  'have-it': '“I have it” lights the podium',
  review: 'Pass-Ackwords: see the given clues again',
};

export function JobsCard({ panel, send }: PartProps) {
  return (
    <Card title="What buzzers do">
      {SWITCHED_JOBS.map((job) => (
        <Switch
          key={job}
          label={LABELS[job]}
          on={panel.jobs[job]}
          onChange={(on) => send({ type: 'buzzer-job', job, on })}
        />
      ))}
      <p class="soft">
        A toss-up is offered at the start of each game. The steal race is a house rule, under{' '}
        <a href="#setup">Set-up</a>.
      </p>
    </Card>
  );
}
