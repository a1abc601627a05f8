import { formatMoney } from '../../../show/wire/money.ts';
import type { PageProps } from '../page.ts';
import { useCurrentOrNextGame } from '../use-current-or-next-game.ts';

export function Pots(props: PageProps) {
  const { standings, potNames } = props.view;
  const { pots = {}, unit = '' } = standings[useCurrentOrNextGame(props).format] ?? {};
  return (
    <dl class="pots">
      {Object.entries(pots).map(([pot, amount]) => (
        <div key={pot}>
          <dt>{potNames[pot]}</dt>
          <dd>{formatMoney(amount, unit)}</dd>
        </div>
      ))}
    </dl>
  );
}
