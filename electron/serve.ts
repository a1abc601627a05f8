import { spawn } from 'node:child_process';
import type { ServerOptions } from './server/parts.ts';
import { startServer } from './server/start.ts';

/** Runs the show with no Electron, until it is told to stop. */
export async function serve(options: ServerOptions, json: boolean): Promise<number> {
  const stopped = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, resolve);
  });
  const { url, guestUrl, key, screens, desk, close } = await startServer(options);
  if (json) console.log(JSON.stringify({ url, guestUrl, key, screens }));
  else {
    const addresses = Object.entries(screens).map(([screen, address]) => `  ${screen.padEnd(10)}${address}`);
    console.log(
      ['Watchword is running. Open the host page; Ctrl+C stops the show.', ...addresses].join('\n'),
    );
    if (guestUrl) console.log(`Lead the tunnel or proxy to ${guestUrl}, and to no other port.`);
    openBrowser(desk.host);
  }
  await stopped;
  await close();
  return 0;
}

function openBrowser(address: string): void {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return;
  const [program = '', ...args] =
    process.platform === 'win32'
      ? ['rundll32', 'url.dll,FileProtocolHandler']
      : [process.platform === 'darwin' ? 'open' : 'xdg-open'];
  // The addresses have been printed, so a missing opener costs only a click.
  spawn(program, [...args, address], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
