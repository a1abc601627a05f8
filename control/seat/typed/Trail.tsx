import type { Say } from '../../../show/wire/catalogue.ts';
import type { TypedLine, Verdict } from '../../../show/wire/typed.ts';
import { Fit } from '../../ui/Fit.tsx';
import { messages } from './messages.ts';

const MOST_LINES = 3;
const SIGNS: Record<Verdict, string> = { right: '✓ ', wrong: '× ', close: '≈ ', illegal: '⊘ ' };

export function Trail({ say, lines }: { say: Say; lines: TypedLine[] }) {
  return (
    <ol class="trail" aria-label={say(messages.trail())} aria-live="polite">
      {lines.slice(-MOST_LINES).map(({ kind, text, ruling }, place) => (
        <li key={place} class={`typed-${kind} ruled-${ruling}`}>
          <Fit text={(ruling ? SIGNS[ruling] : '') + (text ?? say(messages.withheld()))} />
        </li>
      ))}
    </ol>
  );
}
