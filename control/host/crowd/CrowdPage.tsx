import type { Command } from '../../../show/wire/commands.ts';
import { counted } from '../../../show/wire/library.ts';
import { useAttempt, useFeed } from '../../ui/hooks.ts';
import { Card, Problem, Switch } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { CodeCard } from './CodeCard.tsx';
import { Guesses } from './Guesses.tsx';
import { PeopleCard } from './PeopleCard.tsx';
import './crowd.css';

export function CrowdPage({ link, view }: PageProps) {
  const desk = useFeed(link, 'crowdDesk');
  const joining = useFeed(link, 'joining');
  const { problem, attempt } = useAttempt();
  if (!desk || !joining) return null;

  const send = (command: Command) => attempt(() => link.send(command));
  const address = joining.addresses?.crowd;
  const turn = (on: boolean) =>
    attempt(async () => {
      await link.send({ type: 'crowd', on });
      if (on && !address && !joining.open) await link.send({ type: 'phones', on });
    });
  const setting = (label: string, on: boolean, type: string) => (
    <Switch label={label} on={on} onChange={(to) => send({ type, on: to })} />
  );

  return (
    <div class="crowd-page">
      <div class="stack">
        <Problem text={problem} />
        <Card
          title="The audience"
          aside={<Switch label="Let the audience play along" on={desk.on} onChange={turn} />}
        >
          <p class="soft">
            {desk.on
              ? `${counted(desk.players, ['person has', 'people have'])} joined, and ${counted(desk.phones, ['phone is', 'phones are'])} connected.`
              : 'Everyone scans one code on the stage, and guesses along on their own phone. It never changes the game. Turning it on also lets phones join.'}
          </p>
          {desk.on && (
            <>
              {setting('The door is open to newcomers', desk.doorOpen, 'crowd-door')}
              {setting('Give out generated nicknames only', desk.generatedNames, 'crowd-generate-names')}
              {setting('Next stops at the top ten after each answer', desk.topTen, 'crowd-top-ten')}
            </>
          )}
        </Card>
        {desk.on && <CodeCard view={view} desk={desk} joining={joining} send={send} />}
      </div>
      <div class="stack">
        {(desk.on || desk.players > 0) && <PeopleCard link={link} view={view} desk={desk} send={send} />}
        {desk.on && desk.guesses.length > 0 && (
          <Card title="Guesses at the last answer">
            <p class="soft">None reaches the stage unless you click it.</p>
            <Guesses desk={desk} send={send} />
          </Card>
        )}
      </div>
    </div>
  );
}
