import type { HostView } from '../../../show/wire/host-view.ts';
import { formatMoney } from '../../../show/wire/money.ts';
import type { Format } from '../../../show/wire/terms.ts';
import { ask } from '../../ui/ask.tsx';

const list = new Intl.ListFormat('en');
const named = (unit: string) => unit || 'plain numbers';

/** What a rule set carries into its next game, as if it were in this unit. */
export function carried({ standings, potNames }: HostView, format: Format, unit: string): string {
  const { pots = {}, champion = null } = standings[format] ?? {};
  return list.format([
    ...Object.entries(pots).map(([pot, amount]) => `${potNames[pot]} ${formatMoney(amount, unit)}`),
    ...(champion?.total ? [`${champion.name}'s total of ${formatMoney(champion.total, unit)}`] : []),
  ]);
}

/** Resolves to `keepMoney` for a change of unit, or to null if the host thinks better of it. */
export async function askAboutMoney(
  view: HostView,
  format: Format,
  from: string,
  to: string,
): Promise<boolean | null> {
  const standing = view.standings[format];
  // A game that is on will have money to carry by the time that it ends.
  const playing = view.state.format === format && view.state.awaiting !== 'start';
  if (from === to || !(standing?.carries || playing)) return false;
  const answer = await ask({
    title: `From ${named(from)} to ${named(to)}`,
    text: `In ${named(from)} there is ${carried(view, format, from)}. Kept apart, that waits until you play in ${named(from)} again. Carried over, it becomes ${carried(view, format, to)}, in place of any pots in ${named(to)}.`,
    answers: { apart: 'Keep them apart', carry: 'Carry the amounts over' },
  });
  return answer && answer === 'carry';
}
