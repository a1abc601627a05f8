import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT } from '../support/folders.ts';
import { keptData, openServer } from '../support/server.ts';
import { showFileSection } from '../support/show-file.ts';
import { joinAs } from '../support/socket.ts';
import { tone, wavFile } from './wavs.ts';

const eventually = (read) => expect.poll(read, { timeout: 15_000 });
const report = (page, changes = {}) =>
  page.send({ type: 'sound-report', ready: true, outputs: [], lostOutput: null, ...changes });
const notices = (host) => host.feeds.notices?.map(({ text }) => text).join('\n') ?? '';
const builtIn = (name) => readFileSync(join(ROOT, `dist/sounds/${name}.wav`));
const upload = (show, name, body = wavFile(tone())) =>
  show.request(`/api/sound/${name}?name=Ding.wav`, { method: 'POST', body });

async function download(show, path) {
  const url = new URL(`/files/sound/${path}`, show.url);
  url.searchParams.set('token', new URL(show.screens.stage).searchParams.get('token'));
  return Buffer.from(await (await fetch(url)).arrayBuffer());
}

describe('the window that plays', () => {
  it("is the host's if it can, the stage otherwise, and never two", async () => {
    const show = await openServer();
    const pages = await Promise.all(['stage', 'host', 'host'].map((screen) => joinAs(show.screens[screen])));
    const [stage, host, second] = pages;
    const turns = () => pages.map((page) => page.feeds['sound-turn']);
    await report(host, { ready: false });
    await eventually(() => notices(host)).toContain('Click anywhere');

    await report(stage);
    await eventually(turns).toEqual([true, false, false]);
    await eventually(() => notices(host)).not.toContain('Click anywhere');
    await report(host);
    await report(second);
    await eventually(turns).toEqual([false, true, false]);

    host.close();
    await eventually(() => [stage, second].map((page) => page.feeds['sound-turn'])).toEqual([false, true]);
    second.close();
    await eventually(() => stage.feeds['sound-turn']).toBe(true);
  });

  it('is never the stream, a seat or a preview', async () => {
    const show = await openServer();
    const { stream, p1, stage } = show.screens;
    for (const address of [stream, p1, `${stage}&preview=1`]) {
      expect((await report(await joinAs(address))).error).toBeTruthy();
    }
    expect((await show.post({ type: 'sound-play', sound: 'right' })).status).toBe(409);
  });

  it('is on the preflight page, as are a mute and a lost output', async () => {
    const show = await openServer();
    const host = await joinAs(show.screens.host);
    const check = () => host.feeds.preflight?.sound;
    await eventually(check).toMatchObject({ ok: false, text: 'No window is playing sound.' });
    await report(host);
    await eventually(check).toMatchObject({ ok: true });
    await show.send({ type: 'sound-levels', muted: true });
    await eventually(check).toMatchObject({ ok: false, text: 'Sound is muted.' });
    await report(host, { lostOutput: 'USB desk' });
    await eventually(() => notices(host)).toContain('"USB desk" is not available');
  });
});

describe('levels', () => {
  it('change one at a time, refuse nonsense, and are kept with the files for next time', async () => {
    const dataDir = keptData();
    const before = await openServer({ dataDir });
    await before.send({ type: 'sound-levels', music: 40 });
    await before.send({ type: 'sound-levels', ducking: false });
    expect((await before.post({ type: 'sound-levels', effects: 101 })).status).toBe(400);
    await upload(before, 'right');
    await before.close();

    const host = await joinAs((await openServer({ dataDir })).screens.host);
    await eventually(() => host.feeds.sound).toMatchObject({
      levels: { music: 40, effects: 100, ducking: false, muted: false },
      replacements: { right: { fileName: 'Ding.wav', fault: null } },
    });
  });
});

describe('sound files', () => {
  it('come in parts that go round a loop without losing a sample', async () => {
    const show = await openServer();
    await upload(show, 'think', wavFile(tone({ seconds: 1.5, hertz: 333 })));
    const loop = (await download(show, 'think')).subarray(44);
    const parts = await Promise.all(
      [0, 1, 2].map(async (n) => (await download(show, `think?part=${n}`)).subarray(44)),
    );
    const played = Buffer.concat(parts);
    expect(played.length).toBe(6 * 32_000 * 4);
    expect(played.equals(Buffer.alloc(played.length, loop))).toBe(true);
  });

  it('can be replaced and put back, and a bad file changes nothing', async () => {
    const show = await openServer();
    await upload(show, 'right');
    const own = await download(show, 'right');
    expect(own.equals(builtIn('right'))).toBe(false);

    const refused = await upload(show, 'right', Buffer.from('words'));
    expect(await refused.json()).toEqual({
      error: '"Ding.wav" cannot be used for Right: it is not a WAV file.',
    });
    expect((await upload(show, 'kazoo')).status).toBe(404);
    expect((await download(show, 'right')).equals(own)).toBe(true);

    await show.send({ type: 'sound-restore', sound: 'right' });
    expect((await download(show, 'right')).equals(builtIn('right'))).toBe(true);
  });

  it.each([
    ['missing', (path) => rmSync(path)],
    ['damaged', (path) => writeFileSync(path, readFileSync(path).fill(0, 1000, 2000))],
  ])('fall back when %s, and only the host is told', async (fault, spoil) => {
    const show = await openServer();
    const [host, stage] = [await joinAs(show.screens.host), await joinAs(show.screens.stage)];
    await upload(show, 'right');
    const folder = join(show.dataDir, 'sounds');
    spoil(join(folder, readdirSync(folder)[0]));

    expect((await download(show, 'right')).equals(builtIn('right'))).toBe(true);
    await eventually(() => notices(host)).toContain(`"Ding.wav", is ${fault}, so the built-in sound plays`);
    expect(stage.feeds.notices).toBeUndefined();

    await upload(show, 'right');
    await eventually(() => notices(host)).not.toContain('Ding.wav');
  });

  it('travel in the show file with the levels, but the mute stays behind', async () => {
    const [home, away] = [await openServer(), await openServer()];
    const { save, preview } = showFileSection('sound');
    await home.send({ type: 'sound-levels', music: 30, muted: true });
    await upload(home, 'jackpot');
    await upload(away, 'wrong');
    const packed = await save(home);

    expect((await preview(away, { ...packed, 'jackpot.wav': new Uint8Array(9) })).error).toContain(
      'Ding.wav',
    );
    expect((await preview(away, { 'sound.json': new Uint8Array(9) })).error).toContain('damaged');
    await away.send({ type: 'open-show-file', preview: (await preview(away, packed)).id });

    const host = await joinAs(away.screens.host);
    await eventually(() => host.feeds.sound?.levels).toMatchObject({ music: 30, muted: false });
    expect(Object.keys(host.feeds.sound.replacements)).toEqual(['wrong', 'jackpot']);
  });
});
