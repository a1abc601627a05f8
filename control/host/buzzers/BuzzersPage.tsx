import { useEffect } from 'preact/hooks';
import type { Command } from '../../../show/wire/commands.ts';
import { useAttempt, useFeed, useStatus } from '../../ui/hooks.ts';
import { Problem } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { BuzzInCard } from './BuzzInCard.tsx';
import { DevicesCard } from './DevicesCard.tsx';
import { JobsCard } from './JobsCard.tsx';
import { LightingCard } from './LightingCard.tsx';
import { LockoutCard } from './LockoutCard.tsx';
import { HostButtonsCard, PlayersCard } from './PlayersCard.tsx';
import { Prompt } from './Prompt.tsx';
import './strip.css';
import './buzzers.css';

export function BuzzersPage({ link, view }: PageProps) {
  const panel = useFeed(link, 'buzzers');
  const live = useStatus(link) === 'live';
  const { problem, attempt } = useAttempt();

  // The show looks for devices only while someone is here to see them.
  useEffect(() => {
    if (live) link.tell({ type: 'buzzer-watch', on: true });
  }, [link, live]);
  useEffect(() => () => link.tell({ type: 'buzzer-watch', on: false }), [link]);

  if (!panel) return null;
  const part = { panel, send: (command: Command) => void attempt(() => link.send(command)) };
  return (
    <div class="stack buzzers-page">
      <Problem text={problem} />
      <div class="columns">
        <div class="stack">
          <PlayersCard {...part} />
          <BuzzInCard {...part} link={link} view={view} />
          <HostButtonsCard {...part} />
          <LightingCard {...part} />
        </div>
        <div class="stack">
          <LockoutCard {...part} />
          <DevicesCard {...part} />
          <JobsCard {...part} />
        </div>
      </div>
      <Prompt {...part} />
    </div>
  );
}
