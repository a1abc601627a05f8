import type { Link } from '../../../show/client/link.ts';
import { useFeed } from '../../ui/hooks.ts';
import { Card } from '../../ui/parts.tsx';

export function LostCard({ link }: { link: Link }) {
  const lost = useFeed(link, 'lostScreens') ?? [];
  if (!lost.length) return null;
  const forget = (
    <button type="button" onClick={() => link.tell({ type: 'forget-lost-screens' })}>
      Go on without it
    </button>
  );
  return (
    <Card title={`No link to the ${lost.join(' or the ')}`} aside={forget}>
      <p>If it is still open, check its network: it comes back by itself. If it was closed, open it again.</p>
    </Card>
  );
}
