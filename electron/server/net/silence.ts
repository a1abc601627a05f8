import type { WebSocket } from 'ws';

const PING_MS = 500;
/** Counted in pings and not in time, so that a server which has stood still blames nobody. */
const MOST_UNANSWERED = 4;
/** The socket ended with no goodbye. */
const CLOSE_BROKEN = 1006;

/**
 * Says when a socket stops answering or breaks, and when it answers again. The browser itself answers
 * these pings, so a hidden tab whose timers are slowed is not taken for a lost one.
 */
export function watchSilence(socket: WebSocket, tell: (answering: boolean) => void): void {
  let unanswered = 0;
  const timer = setInterval(() => {
    if (unanswered++ === MOST_UNANSWERED) tell(false);
    socket.ping();
  }, PING_MS).unref();
  socket.on('pong', () => {
    if (unanswered > MOST_UNANSWERED) tell(true);
    unanswered = 0;
  });
  socket.prependListener('close', (code) => {
    clearInterval(timer);
    if (code === CLOSE_BROKEN) tell(false);
  });
}
