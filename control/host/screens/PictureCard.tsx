import type { Link } from '../../../show/client/link.ts';
import { useAttempt, useFeed } from '../../ui/hooks.ts';
import { Card, Problem, Switch } from '../../ui/parts.tsx';

export function PictureCard({ link }: { link: Link }) {
  const look = useFeed(link, 'look');
  const { problem, attempt } = useAttempt();
  const set = (type: string) => (on: boolean) => attempt(() => link.send({ type, on }));
  return (
    <Card title="Picture">
      <div class="picture-switches">
        <div>
          <Switch label="Test card" on={look?.testCard ?? false} onChange={set('test-card')} />
          <p class="soft">For focus, edges and colour.</p>
        </div>
        <div>
          <Switch label="Blackout" on={look?.blackout ?? false} onChange={set('blackout')} />
          <p class="soft">The stage goes black. The game goes on.</p>
        </div>
      </div>
      <Problem text={problem} />
    </Card>
  );
}
