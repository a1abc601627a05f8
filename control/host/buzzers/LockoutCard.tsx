import { Card } from '../../ui/parts.tsx';
import type { PartProps } from './part.ts';
import { RaceButtons } from './RaceButtons.tsx';
import { margin, milliseconds, raceWords } from './race-words.ts';

/** A winner whom the host named has no press to time. */
const reaction = (ms: number) => (ms ? `${milliseconds(ms)} after arming` : 'To answer');

export function LockoutCard({ panel, send }: PartProps) {
  const { tone, headline, detail } = raceWords(panel);
  const toRule = panel.state === 'won' && !panel.inGame;
  return (
    <Card title="Lockout">
      <p class={`race-state race-${tone}`} role="status">
        <strong>{headline}</strong>
        <span>{detail}</span>
      </p>
      <div class="race-buttons">
        <RaceButtons panel={panel} send={send} />
        <button
          type="button"
          class="good"
          disabled={!toRule}
          onClick={() => send({ type: 'rule-buzz', ruling: 'right' })}
        >
          Right
        </button>
        <button
          type="button"
          class="bad"
          disabled={!toRule}
          onClick={() => send({ type: 'rule-buzz', ruling: 'wrong' })}
        >
          Wrong
        </button>
      </div>
      <div class="race-order">
        {panel.order.length + panel.falseStarts.length === 0 ? (
          <p class="soft">The order of each race, its margins and any false starts are shown here.</p>
        ) : (
          <table aria-label="The latest race">
            <tbody>
              {panel.order.map((finish, place) => (
                <tr key={finish.id} class={place ? '' : 'warn'}>
                  <td>{place + 1}</td>
                  <td>{finish.name}</td>
                  <td>
                    {place ? margin(finish) : reaction(finish.ms)}
                    {!place && finish.tied && ', won the draw'}
                  </td>
                </tr>
              ))}
              {panel.falseStarts.map(({ id, name, early }) => (
                <tr key={`early-${id}`} class="bad">
                  <td>✕</td>
                  <td>{name}</td>
                  <td>False start{early !== null && `, ${milliseconds(early)} early`}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
      </div>
    </Card>
  );
}
