import { useEffect, useState } from 'preact/hooks';
import type { Inspection } from '../../../show/wire/inspector.ts';
import { useFeed, useStatus } from '../../ui/hooks.ts';
import { Switch } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { Diagram } from './Diagram.tsx';
import { Sidebar } from './Sidebar.tsx';
import './inspector.css';

/** The running chart that moved last. The buzzers' lockout moves with most rulings, so a game's chart comes first. */
function busiest({ positions, moves }: Inspection): string | undefined {
  const running = Object.keys(positions).filter((id) => positions[id]?.status === 'running');
  const ofGame = running.filter((id) => id !== 'lockout');
  const among = ofGame.length ? ofGame : running;
  return moves.find(({ chart }) => among.includes(chart))?.chart ?? among.at(-1);
}

export function InspectorPage({ link }: PageProps) {
  const status = useStatus(link);
  const shapes = useFeed(link, 'chartShapes');
  const inspection = useFeed(link, 'inspection');
  const stately = useFeed(link, 'statelyAddress');
  const [chosen, setChosen] = useState<string | null>(null);
  const [whole, setWhole] = useState(false);
  useEffect(() => {
    link.tell({ type: 'inspect', on: true });
    return () => link.tell({ type: 'inspect', on: false });
  }, [link, status]);
  if (!shapes || !inspection) return null;

  const wanted = chosen ?? busiest(inspection);
  const shape = shapes.find(({ id }) => id === wanted) ?? shapes[0];
  const position = shape && inspection.positions[shape.id];
  if (!position) return null;
  return (
    <div class="inspector">
      <nav class="line" aria-label="Charts">
        {shapes.map(({ id }) => (
          <button key={id} type="button" aria-pressed={id === shape.id} onClick={() => setChosen(id)}>
            {id}
            {inspection.positions[id]?.status === 'running' && (
              <span class="chart-running" role="img" aria-label="running" />
            )}
          </button>
        ))}
      </nav>
      <Diagram shape={shape} position={position} whole={whole} />
      <div class="inspector-foot">
        <Switch
          label="Follow the game"
          on={chosen === null}
          onChange={(on) => setChosen(on ? null : shape.id)}
        />
        <Switch label="Whole chart" on={whole} onChange={setWhole} />
        <p class="soft">
          <b class="warn">Gold: active</b> · <b class="good">Green: possible now</b> · ● initial · [guard] ·
          Dashed: leaves from inside
        </p>
        {stately && (
          <p class="soft">
            Stately’s view, in a browser: <code>{stately}</code>
          </p>
        )}
      </div>
      <Sidebar position={position} moves={inspection.moves} />
    </div>
  );
}
