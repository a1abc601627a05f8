import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { parseOptions } from '../../electron/options.ts';
import { startServer } from '../../electron/server/start.ts';
import type { Command } from '../../show/wire/commands.ts';
import type { ApiState } from '../../show/wire/state.ts';
import { ROOT } from '../lib/run.js';
import { LONGEST_LINES } from './longest-lines.ts';

export type Show = Awaited<ReturnType<typeof startShow>>;

/** Takes one set of pictures. `snap` saves the page as it stands. */
export type PictureSet = (given: {
  show: Show;
  page: Page;
  snap(name: string): Promise<void>;
}) => Promise<void>;

/** The same pictures with the longest translation of every line. */
export const inLongestLines =
  (set: PictureSet): PictureSet =>
  async (given) => {
    await given.show.useLongestLines();
    await set(given);
  };

const MOVES: Partial<Record<ApiState['awaiting'], string>> = { next: 'next', option: 'play', buzz: 'next' };

/** Starts a new show in a folder of its own, and plays it over the HTTP API. */
export async function startShow() {
  const data = mkdtempSync(join(tmpdir(), 'watchword-gallery-'));
  // One shuffle for every run, so that two galleries can be compared.
  writeFileSync(join(data, 'words.json'), JSON.stringify({ version: 1, value: { seed: 'tests' } }));
  const options = parseOptions(['--data', data, '--port', '0']);
  const { url, key, screens, close } = await startServer({ ...options, distDir: join(ROOT, 'dist') });
  const headers = { Authorization: `Bearer ${key}` };

  const post = (command: Command) =>
    fetch(`${url}/api/command`, { method: 'POST', headers, body: JSON.stringify(command) });

  /** Sends a command that must be accepted. */
  async function send(command: Command): Promise<ApiState> {
    const response = await post(command);
    if (!response.ok) throw new Error(`The show refused ${command.type}: ${await response.text()}`);
    return response.json();
  }

  const step = ({ awaiting }: ApiState) =>
    send(awaiting === 'pick' ? { type: 'pick', clue: 1 } : { type: MOVES[awaiting] ?? 'right' });

  const sceneKind = async (): Promise<string> =>
    (await (await fetch(`${url}/api/view/stage`, { headers })).json()).scene.kind;

  /** Plays on with right answers until the state passes the test. */
  async function playUntil(reached: (state: ApiState) => boolean): Promise<void> {
    let state: ApiState = await (await fetch(`${url}/api/state`, { headers })).json();
    while (!reached(state)) state = await step(state);
  }

  const skipPauses = () => playUntil(({ awaiting }) => awaiting !== 'next');

  /** Sends each command, going on through the pauses around it. */
  async function play(...commands: Command[]): Promise<void> {
    await skipPauses();
    for (const command of commands) {
      await send(command);
      await skipPauses();
    }
  }

  async function stop(): Promise<void> {
    await close();
    rmSync(data, { recursive: true, force: true, maxRetries: 5 });
  }

  async function useLongestLines(): Promise<void> {
    const response = await fetch(`${url}/api/lines`, { method: 'POST', headers, body: LONGEST_LINES });
    if (!response.ok) throw new Error(`The show refused the lines: ${await response.text()}`);
    await send({ type: 'language', language: 'de' });
  }

  return { screens, post, send, step, sceneKind, play, playUntil, useLongestLines, stop };
}
