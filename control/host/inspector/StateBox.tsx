import type { Point } from '@dagrejs/dagre';
import type { ChartPosition } from '../../../show/wire/inspector.ts';
import { type Box, CAPTION_HEIGHT, DOT, PAD, TITLE_HEIGHT } from './layout.ts';
import type { Caption } from './plan.ts';
import { pathThrough } from './route.ts';

const isPossible = ({ id }: Caption, { enabled }: ChartPosition) => enabled.includes(id);

function Captions(props: Point & { captions: Caption[]; position: ChartPosition }) {
  return props.captions.map((caption, index) => (
    <text
      key={index}
      class={isPossible(caption, props.position) ? 'chart-caption possible' : 'chart-caption'}
      x={props.x}
      y={props.y + (index + 0.5) * CAPTION_HEIGHT}
    >
      {caption.event}
      {caption.guard && <tspan class="guard"> {caption.guard}</tspan>}
      {caption.tail && ` ${caption.tail}`}
    </text>
  ));
}

export function StateBox({ box, position }: { box: Box; position: ChartPosition }) {
  const { state, width, height } = box;
  const kind = box.children.length ? 'group' : 'leaf';
  const active = position.active.includes(state.id);
  return (
    <g
      class={`state state-${kind}${active ? ' active' : ''}`}
      data-state={state.id}
      transform={`translate(${box.x} ${box.y})`}
    >
      {state.description && <title>{state.description}</title>}
      <rect width={width} height={height} rx={8} />
      {state.final && <rect x={3} y={3} width={width - 6} height={height - 6} rx={5} />}
      {state.initial && <circle cx={PAD + 3} cy={TITLE_HEIGHT / 2} r={4} />}
      <text class="state-name" x={PAD + (state.initial ? DOT : 0)} y={TITLE_HEIGHT / 2}>
        {state.name}
      </text>
      <Captions x={PAD} y={TITLE_HEIGHT - 2} captions={box.notes} position={position} />
      {box.lines.map(({ from, to, points, captions }) => {
        const possible = captions.some((caption) => isPossible(caption, position));
        const look = possible ? 'possible' : captions.length ? 'plain' : 'onward';
        const head = `url(#head-${possible ? 'possible' : 'plain'})`;
        return (
          <path
            key={`${from} ${to}`}
            class={`arrow ${look}`}
            d={pathThrough(points, box.direction)}
            marker-end={head}
          />
        );
      })}
      <g class="arrow-labels">
        {box.lines.map(({ from, to, label, captions }) => (
          <Captions
            key={`${from} ${to}`}
            x={label.x}
            y={label.y - (captions.length * CAPTION_HEIGHT) / 2}
            captions={captions}
            position={position}
          />
        ))}
      </g>
      {box.children.map((child) => (
        <StateBox key={child.state.id} box={child} position={position} />
      ))}
    </g>
  );
}
