import type { ChartPosition, Move } from '../../../show/wire/inspector.ts';
import { Card } from '../../ui/parts.tsx';

const NO_EVENTS = { idle: 'This chart is not in play.', done: 'This chart has finished.', running: 'None.' };

function describe({ from, to }: Move): string {
  if (from === null) return `starts in ${to}`;
  if (to === null) return `put away from ${from}`;
  return from === to ? `stays in ${to}` : `${from} → ${to}`;
}

export function Sidebar({ position, moves }: { position: ChartPosition; moves: Move[] }) {
  const state = position.active.reduce((longest, id) => (id.length > longest.length ? id : longest), '');
  return (
    <div class="inspector-side">
      <Card title="Possible events">
        {state && (
          <p class="soft">
            In <b class="warn">{state.slice(state.indexOf('.') + 1)}</b>
          </p>
        )}
        {position.events.length ? (
          <ul class="chart-events">
            {position.events.map(({ type, unless }) => (
              <li key={type} class={unless === null ? 'tag good' : 'tag'}>
                {type}
                {unless && ` if ${unless}`}
              </li>
            ))}
          </ul>
        ) : (
          <p class="soft">{NO_EVENTS[position.status]}</p>
        )}
      </Card>
      <Card title="Recent transitions">
        {moves.length ? (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          <ol class="chart-moves" tabIndex={0}>
            {moves.map((move) => (
              <li key={move.id}>
                <b>{move.cause}</b> <span class="soft">{move.chart}</span>
                <time class="soft">{new Date(move.wall).toLocaleTimeString('en-GB')}</time>
                <p>{describe(move)}</p>
              </li>
            ))}
          </ol>
        ) : (
          <p class="soft">Nothing has moved yet.</p>
        )}
      </Card>
    </div>
  );
}
