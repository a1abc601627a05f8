import { isEmpty } from '../../../show/wire/production.ts';
import { confirmed } from '../../ui/ask.tsx';
import { useFeed } from '../../ui/hooks.ts';
import { Card, Problem } from '../../ui/parts.tsx';
import { type MaterialProps, useOrders } from './material.ts';

export function BringBack({ link, production }: MaterialProps) {
  const earlier = useFeed(link, 'earlier-material') ?? [];
  const { problem, order } = useOrders(link);
  if (!earlier.length && isEmpty(production)) return null;
  async function clear() {
    const text =
      "This removes every slide, sponsor, prize and player's introduction, and the titles' credits. You can bring them back.";
    if (await confirmed('Start afresh?', text, 'Remove everything')) await order({ type: 'clear-material' });
  }
  const startAfresh = (
    <button type="button" class="quiet" disabled={isEmpty(production)} onClick={clear}>
      Start afresh…
    </button>
  );
  return (
    <Card title="Removed" aside={startAfresh}>
      <Problem text={problem} />
      {!earlier.length && <p class="soft">The last ten things that you remove or replace are kept here.</p>}
      {earlier.map(({ id, label }) => (
        <div key={id} class="material-row">
          <span class="material-grow">{label}</span>
          <button
            type="button"
            aria-label={`Bring back: ${label}`}
            onClick={() => order({ type: 'bring-back', id })}
          >
            Bring back
          </button>
        </div>
      ))}
    </Card>
  );
}
