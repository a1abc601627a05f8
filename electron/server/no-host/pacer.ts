import { paceOf } from '../../../show/evening/no-host/pace.ts';
import { sendIfPossible } from '../buzzers/turn-jobs.ts';
import type { Parts } from '../parts.ts';
import type { Publisher } from '../show/publisher.ts';

/** Presses Next when there is no host to. It never starts a game. */
export function keepPace(
  parts: Parts<'events' | 'onClose' | 'send' | 'watchFeed'>,
  publisher: Publisher,
  noHost: () => boolean,
): void {
  let timer: NodeJS.Timeout | undefined;
  let waitingAt: string | undefined;
  let demo = false;

  function due() {
    const { show, holds } = publisher;
    if (
      !noHost() ||
      demo ||
      holds.cover ||
      holds.appeal ||
      show.clock.hold === 'pause' ||
      show.interruption.on
    )
      return null;
    const command = publisher.view('host').offers.next?.command;
    if (!command || command.type === 'start') return null;
    const view = publisher.view('presenter');
    const waitMs = paceOf(show, publisher.snapshot, view);
    return waitMs === null ? null : { command, waitMs, stamp: view.offers.next?.stamp };
  }

  /** The stamp changes with whatever Next is about, so views that are only sent again do not put it off. */
  function arm(): void {
    const next = due();
    if (next?.stamp === waitingAt) return;
    clearTimeout(timer);
    waitingAt = next?.stamp;
    if (!next) return;
    const { revision } = publisher.show;
    timer = setTimeout(() => {
      waitingAt = undefined;
      sendIfPossible(parts, { ...next.command, revision });
    }, next.waitMs);
  }

  parts.events.on('published', arm);
  parts.watchFeed('demo', (on) => {
    demo = on;
    arm();
  });
  parts.onClose(() => clearTimeout(timer));
  arm();
}
