import { useEffect, useRef } from 'preact/hooks';
import type { PageProps } from '../page.ts';

/** Holds a running clock for as long as the component is there. A hold that was not its own stays. */
export function useHeldClock({ link, view }: PageProps): void {
  const held = useRef(false);
  const running = view.state.clock?.running;
  useEffect(() => {
    if (!running) return;
    held.current = true;
    link.tell({ type: 'pause' });
  }, [running]);
  useEffect(
    () => () => {
      // Resuming would take a cover down, or end an interruption.
      if (held.current && !link.view?.cover && !link.view?.interruption.on) link.tell({ type: 'resume' });
    },
    [],
  );
}
