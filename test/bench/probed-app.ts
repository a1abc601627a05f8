import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { electronSwitches, installedElectron } from '../../electron/launch/binary.ts';

const PATIENCE_MS = 90_000;

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export function row(name, value, baseline, unit, times) {
  return {
    name,
    value,
    baseline,
    unit,
    target: `at most ${times}× the baseline`,
    met: value <= times * baseline,
  };
}

/** A figure that is reported, and held to nothing. */
export const untargetedRow = (name, value, baseline, unit) => ({ name, value, baseline, unit });

/** Proportional set size, so that pages shared between the processes are counted once. */
function megabytesOf(pid) {
  const own =
    Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1] ?? 0) / 1024;
  return readdirSync(`/proc/${pid}/task`)
    .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' ').filter(Boolean))
    .reduce((sum, child) => sum + megabytesOf(child), own);
}

/** Starts the app under `probe.js`, or with `bare`, those plain windows instead. */
export function startProbed(display, data, bare = undefined) {
  const binary = installedElectron();
  if (!binary) throw new Error('This benchmark needs an Electron binary.');
  const began = performance.now();
  const child = spawn(
    binary,
    [...electronSwitches(), resolve('test/bench/probe.js'), '--port', '0', '--data', data],
    {
      env: { ...process.env, ...display.env, ...(bare && { BARE_WINDOWS: JSON.stringify(bare) }) },
      stdio: ['pipe', 'pipe', 'ignore'],
    },
  );
  const exited = once(child, 'exit');
  const heard = [];
  const lines = createInterface(child.stdout).on('line', (line) =>
    heard.push({ line, ms: performance.now() - began }),
  );

  async function said(text) {
    const find = () => heard.find(({ line }) => line.includes(text));
    while (!find()) await once(lines, 'line', { signal: AbortSignal.timeout(PATIENCE_MS) });
    return find();
  }

  let requests = 0;
  async function ask(request) {
    const question = `${request} ${++requests}`;
    child.stdin.write(`${question}\n`);
    return (await said(`${question} `)).line.split(' ')[2];
  }

  return {
    /** Resolves to the address of the page that holds `text`, and the milliseconds from launch until it was usable. */
    usable: (text) => said(text).then(({ line, ms }) => ({ address: line.split(' ')[1], ms })),
    megabytes: () => megabytesOf(child.pid),
    /** The middle of the lit name on the stage, as `[x, y]`. */
    buzzLight: async () => (await ask('light')).split(',').map(Number),
    /** Once the stage is still: the middle of the hidden password's slot, and the stage's size, as `[x, y, w, h]`. */
    hiddenSlot: async () => (await ask('slot')).split(',').map(Number),
    textures: async () => Number(await ask('textures')),
    collectGarbage: () => ask('collect'),
    async stop() {
      child.kill();
      await exited;
    },
  };
}
