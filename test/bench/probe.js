// Electron's main script in benchmarks. It runs the real app, or bare windows as the baseline, and
// watches both in the same way: it prints each page's address once that page has drawn something to use.
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { app, BrowserWindow, utilityProcess } from 'electron';

const USABLE = `new Promise(function look(resolve) {
  const ready = location.protocol === 'data:' || document.querySelector('main button:enabled, canvas');
  requestAnimationFrame(() => (ready ? setTimeout(resolve) : look(resolve)));
})`;

app.on('web-contents-created', (_event, page) => {
  page.once('dom-ready', async () => {
    await page.mainFrame.executeJavaScript(USABLE);
    console.log(`usable ${page.getURL()}`);
  });
});

const askStage = (script) =>
  BrowserWindow.getAllWindows()
    .find(({ webContents }) => webContents.getURL().includes('/stage?'))
    .webContents.executeJavaScript(script);

let server;
const { fork } = utilityProcess;
utilityProcess.fork = (script, args, options) => {
  server = fork(fileURLToPath(new URL('probe-server.js', import.meta.url)), [...args, script], options);
  return server;
};

async function collectGarbage() {
  process.kill(server.pid, 'SIGUSR2');
  for (const { webContents } of BrowserWindow.getAllWindows()) {
    webContents.debugger.attach();
    await webContents.debugger.sendCommand('HeapProfiler.collectGarbage');
    webContents.debugger.detach();
  }
}

const ANSWERS = {
  light: () =>
    askStage(`{
      const { x, y, width, height } = document.querySelector('.sign.lit').getBoundingClientRect();
      [x + width / 2, y + height / 2].map(Math.round).join();
    }`),
  slot: () =>
    askStage(`new Promise(function look(resolve) {
      if (!stage.settled) return setTimeout(look, 50, resolve);
      const { x, y, w, h } = stage.texts.find(({ text }) => /^PASSWORD \\d$/.test(text)).box;
      resolve([screenX + x + w / 2, screenY + y + h / 2, innerWidth, innerHeight].map(Math.round).join());
    })`),
  collect: collectGarbage,
  textures: () => askStage('stage.textures'),
};

// Each line of input is a request's name and a number, which the answer repeats.
createInterface(process.stdin).on('line', async (line) => {
  console.log(`${line} ${await ANSWERS[line.split(' ')[0]]()}`);
});

if (process.env.BARE_WINDOWS) {
  app.setPath('userData', process.argv.at(-1));
  app.whenReady().then(() => {
    for (const { page, ...options } of JSON.parse(process.env.BARE_WINDOWS))
      new BrowserWindow(options).loadURL(`data:text/html,${encodeURIComponent(page)}`);
  });
} else {
  await import('../../dist/node/main.js');
}
