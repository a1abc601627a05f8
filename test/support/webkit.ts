import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';
import { end, firstLine } from './x-display.ts';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A message bus of the browser's own, on which it can be heard asking the desktop to stay awake. */
async function privateBus() {
  const stdio = ['ignore', 'pipe', 'ignore'];
  const daemon = spawn('dbus-daemon', ['--session', '--nofork', '--print-address'], { stdio });
  const env = { DBUS_SESSION_BUS_ADDRESS: await firstLine(daemon, 'dbus-daemon') };
  const options = { stdio, env: { ...process.env, ...env } };
  const screenSaver = spawn('dbus-test-tool', ['echo', '--name=org.freedesktop.ScreenSaver'], options);
  const monitor = spawn('dbus-monitor', ['interface=org.freedesktop.ScreenSaver'], options);
  let heard = '';
  monitor.stdout.on('data', (text) => {
    heard += text;
  });
  return {
    env,
    requests: () => heard.match(/(?<=member=)(Un)?Inhibit/g) ?? [],
    stop: () => Promise.all([monitor, screenSaver, daemon].map((child) => end(child))),
  };
}

/** A WebKitGTK window of its own on `display`, worked through WebDriver. */
export async function openWebKit(display, rect) {
  const [bus, port] = [await privateBus(), await freePort()];
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    stdio: 'ignore',
    env: { ...process.env, ...display.env, ...bus.env, NO_AT_BRIDGE: '1', GTK_USE_PORTAL: '0' },
  });
  async function ask(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect(() => ask('/status')).toPass({ intervals: [100] });
  const session = `/session/${(await ask('/session', { capabilities: {} })).sessionId}`;
  await ask(`${session}/window/rect`, rect);

  /** Takes an expression or a function, as Playwright's does. */
  const evaluate = (code) =>
    ask(`${session}/execute/sync`, {
      script: typeof code === 'function' ? `return (${code})()` : `return ${code}`,
      args: [],
    });
  return {
    evaluate,
    sleepRequests: bus.requests,
    text: () => evaluate('document.body.innerText'),
    screenshot: async () => Buffer.from(await ask(`${session}/screenshot`), 'base64'),
    async goto(url) {
      await ask(`${session}/url`, { url });
      await evaluate(`(window.errors = []) && ['error', 'unhandledrejection'].forEach((name) =>
        addEventListener(name, (event) => errors.push(String(event.message ?? event.reason))))`);
    },
    /** A real click, which the page takes for a person's. */
    async click(value) {
      const found = {};
      await expect(async () =>
        Object.assign(found, await ask(`${session}/element`, { using: 'css selector', value })),
      ).toPass({ intervals: [100], timeout: 15_000 });
      await ask(`${session}/element/${found[ELEMENT]}/click`, {});
    },
    async close() {
      await ask(session, undefined, 'DELETE').catch(() => {});
      await end(driver);
      await bus.stop();
    },
  };
}
