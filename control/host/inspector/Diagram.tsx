import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ChartPosition, StateShape } from '../../../show/wire/inspector.ts';
import { layOutChart, type Measure, scaleToFit } from './layout.ts';
import type { Size } from './route.ts';
import { StateBox } from './StateBox.tsx';

/** The same as in inspector.css. */
const FONTS = { title: '700 15px "Sofia Sans Variable"', caption: '500 13px "Sofia Sans Variable"' };
/** A chart that would be smaller than this scrolls instead. */
const LEGIBLE = 0.85;
const LARGEST = 1.5;
const MARGIN = 4;

function measurer(): Measure {
  const pen = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  return (text, style) => {
    pen.font = FONTS[style];
    return Math.ceil(pen.measureText(text).width);
  };
}

interface Props {
  shape: StateShape;
  position: ChartPosition;
  whole: boolean;
}

export function Diagram({ shape, position, whole }: Props) {
  const frame = useRef<HTMLElement>(null);
  const [room, setRoom] = useState<Size>();
  useEffect(() => {
    const element = frame.current as HTMLElement;
    // The outer size, because scroll bars come and go with the drawing.
    const observer = new ResizeObserver(() =>
      setRoom({ width: element.offsetWidth - 24, height: element.offsetHeight - 24 }),
    );
    void document.fonts.ready.then(() => observer.observe(element));
    return () => observer.disconnect();
  }, []);
  const box = useMemo(() => room && layOutChart(shape, room, measurer()), [shape, room]);
  useLayoutEffect(() => {
    frame.current?.querySelector('.state-leaf.active')?.scrollIntoView({ block: 'center', inline: 'center' });
  }, [box, whole, position.active.join()]);

  const scale = box && room ? Math.min(LARGEST, Math.max(whole ? 0 : LEGIBLE, scaleToFit(box, room))) : 1;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="diagram" ref={frame} tabIndex={0} aria-label="Diagram">
      {box && (
        <svg
          role="img"
          aria-label={`The ${shape.name} chart`}
          viewBox={`${-MARGIN} ${-MARGIN} ${box.width + 2 * MARGIN} ${box.height + 2 * MARGIN}`}
          width={box.width * scale}
          height={box.height * scale}
        >
          {['plain', 'possible'].map((look) => (
            <marker
              key={look}
              id={`head-${look}`}
              class={look}
              markerUnits="userSpaceOnUse"
              markerWidth={9}
              markerHeight={8}
              refX={8}
              refY={4}
              orient="auto"
            >
              <path d="M0 0L9 4L0 8z" />
            </marker>
          ))}
          <StateBox box={box} position={position} />
        </svg>
      )}
    </section>
  );
}
