import type { Signal } from '../wire/buzzer-panel.ts';
import type { Link } from './link.ts';

/** `time` is an `event.timeStamp`. */
export type SendSignal = (signal: Omit<Signal, 'at'>, time: number) => void;

/** Keys that went down together reach a page one by one. They are sent together, so that a tie is seen as one. */
export function signalSender(link: Link): SendSignal {
  const waiting: Partial<Signal>[] = [];
  // A message runs after the input events that are already queued, and sooner than any timer.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => link.tell({ type: 'buzzer-signals', signals: waiting.splice(0) });
  return (signal, time) => {
    if (waiting.push({ ...signal, at: link.serverTime.at(time) }) === 1) port2.postMessage(null);
  };
}
