import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkImage } from '../../electron/server/look/image.ts';
import { DEFAULT_LOOK } from '../../show/wire/look.ts';
import { keptData, openServer } from '../support/server.ts';
import { showFileSection } from '../support/show-file.ts';
import { joinAs } from '../support/socket.ts';
import { plainImage } from './stage-page.ts';

const RED = plainImage(8, 8, [255, 0, 0]);
const BLUE = plainImage(8, 8, [0, 0, 255]);

async function feedsOf(show, screen = 'host') {
  const page = await joinAs(show.screens[screen]);
  await expect.poll(() => page.feeds.look).toBeDefined();
  return page.feeds;
}
const upload = (show, role, body) => show.request(`/api/look/${role}`, { method: 'POST', body });

test('the look outlasts a restart, and a blackout does not', async () => {
  const dataDir = keptData();
  const first = await openServer({ dataDir });
  await first.send({ type: 'look', theme: 'velvet', title: ' Quiz Night ' });
  await first.send({ type: 'look', colours: { a: '#123456' } });
  await first.send({ type: 'blackout', on: true });
  await first.send('test-card');
  expect((await feedsOf(first, 'stage')).look).toMatchObject({ blackout: true, testCard: true });
  await first.close();
  const { look } = await feedsOf(await openServer({ dataDir }), 'stream');
  expect(look).toEqual({ ...DEFAULT_LOOK, theme: 'velvet', title: 'Quiz Night', colours: { a: '#123456' } });
});

test.each([
  [{ title: '  ' }, 'needs a title'],
  [{ title: 'x'.repeat(61) }, 'at most 60'],
  [{ colours: { accent: 'gold' } }, 'written like'],
  [{ logoSize: 39 }, 'from 40 to 100'],
  [{ logoSize: 101 }, 'from 40 to 100'],
  [{ logoBacking: 'grey' }, 'logoBacking'],
  [{ theme: 'disco' }, 'theme'],
])('%j is refused with its reason, and changes nothing', async (settings, reason) => {
  const show = await openServer();
  const response = await show.post({ type: 'look', reducedMotion: true, ...settings });
  expect([response.status, (await response.json()).error]).toEqual([400, expect.stringContaining(reason)]);
  expect((await feedsOf(show)).look).toEqual(DEFAULT_LOOK);
});

test('only the stream is told the password, and only when the producer asks', async () => {
  const show = await openServer();
  await show.send({ type: 'start', format: 'super-password', first: 'a' });
  const { word } = await show.settle();
  expect(JSON.stringify(await show.view('stream'))).not.toContain(word);
  await show.send({ type: 'look', tellViewers: true });
  expect((await show.view('stream')).homeWord).toBe(word);
  expect(JSON.stringify(await show.view('stage'))).not.toContain(word);
});

test('an image is served to the stage, replaced and removed', async () => {
  const show = await openServer();
  const fetchAsStage = (path) => fetch(show.url + path + new URL(show.screens.stage).search);
  const red = await (await upload(show, 'logo', RED)).json();
  const blue = await (await upload(show, 'logo', BLUE)).json();
  expect(Buffer.from(await (await fetchAsStage(blue.path)).arrayBuffer())).toEqual(BLUE);
  expect((await fetchAsStage(`${red.path}x`)).status).toBe(404);
  await show.send({ type: 'remove-image', image: 'logo' });
  expect((await feedsOf(show)).look.images.logo).toBeNull();
});

const huge = Buffer.from(RED);
huge.writeUInt32BE(9000, 16);
huge.writeUInt32BE(9000, 20);

test.each([
  ['an empty file', Buffer.alloc(0), 400, 'empty'],
  ['an SVG', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'), 400, 'not a PNG, JPEG or WebP'],
  ['half a PNG', RED.subarray(0, 40), 400, 'cut short'],
  ['half a JPEG', Buffer.from('ffd8ffe00010', 'hex'), 400, 'cut short'],
  ['too many pixels', huge, 400, '9000 × 9000'],
  ['too many bytes', Buffer.alloc(20_000_001), 413, '20 MB'],
])('%s is refused, and the old image stays', async (_, body, status, reason) => {
  const show = await openServer();
  const { path } = await (await upload(show, 'background', RED)).json();
  const response = await upload(show, 'background', body);
  expect([response.status, (await response.json()).error]).toEqual([status, expect.stringContaining(reason)]);
  expect((await feedsOf(show)).look.images.background).toBe(path);
});

test('an image that has gone from the disk is left out, and the host is told', async () => {
  const dataDir = keptData();
  const first = await openServer({ dataDir });
  await upload(first, 'logo', RED);
  await first.close();
  rmSync(join(dataDir, 'look'), { recursive: true });
  const feeds = await feedsOf(await openServer({ dataDir }));
  expect(feeds.look.images.logo).toBeNull();
  await expect.poll(() => JSON.stringify(feeds.notices)).toContain('logo image is missing');
});

test('the look travels in a show file, which is checked before anything changes', async () => {
  const [here, there] = [await openServer(), await openServer()];
  const { save, preview } = showFileSection('look');
  await here.send({ type: 'look', theme: 'daylight', logoBeside: true, logoSize: 60, logoBacking: 'never' });
  const { path } = await (await upload(here, 'logo', RED)).json();
  const files = await save(here);
  expect((await preview(there, { ...files, logo: RED.subarray(0, 40) })).error).toContain('cut short');
  expect((await preview(there, { 'look.json': Buffer.from('{') })).error).toContain('cannot be used');
  const { id } = await preview(there, files);
  expect((await feedsOf(there)).look).toEqual(DEFAULT_LOOK);
  await there.send({ type: 'open-show-file', preview: id });
  expect((await feedsOf(there)).look).toEqual((await feedsOf(here)).look);
  expect(checkImage(readFileSync(join(there.dataDir, path.replace('/files/', ''))))).toBe('png');
});

test('a look that was saved before the logo had settings opens with the logo as it was', async () => {
  const [here, there] = [await openServer(), await openServer()];
  const { save, preview } = showFileSection('look');
  await here.send({ type: 'look', title: 'Quiz Night' });
  const saved = JSON.parse(Buffer.from((await save(here))['look.json']));
  const old = JSON.stringify(saved, (key, value) => (key.startsWith('logo') ? undefined : value));
  await there.send({ type: 'look', logoBeside: true, logoSize: 50 });
  const { id } = await preview(there, { 'look.json': Buffer.from(old) });
  await there.send({ type: 'open-show-file', preview: id });
  expect((await feedsOf(there)).look).toEqual({ ...DEFAULT_LOOK, title: 'Quiz Night' });
});

test("the stage's chimes reach the windows that may play them, unless the show has moved on", async () => {
  const show = await openServer();
  const [host, stage] = [await joinAs(show.screens.host), await joinAs(show.screens.stage)];
  const heard = () => host.feeds.chimes;
  const { revision } = await show.send({ type: 'start', format: 'super-password', first: 'a' });
  await stage.send({ type: 'stage-chimes', revision, times: [100] });
  await expect.poll(heard).toEqual([100]);
  await stage.send({ type: 'stage-chimes', revision: revision - 1, times: [200] });
  await stage.send({ type: 'stage-report', renderer: 'canvas', width: 640, height: 360, imagesShown: true });
  await expect.poll(() => host.feeds.preflight?.renderer.text).toContain('640');
  expect(heard()).toEqual([100]);
});

test('preflight follows what the stage says of itself', async () => {
  const show = await openServer();
  const feeds = await feedsOf(show);
  const check = () => feeds.preflight?.renderer;
  const stage = await joinAs(show.screens.stage);
  const report = { type: 'stage-report', renderer: 'canvas', width: 1920, height: 1080, imagesShown: true };
  await stage.send(report);
  await expect.poll(check).toEqual({ ok: true, text: expect.stringContaining('1920 × 1080') });
  await stage.send({ ...report, width: 3840, height: 2160 });
  await expect.poll(check).toMatchObject({ ok: false, remedy: expect.stringContaining('stutter') });
  stage.close();
  await expect.poll(check).toMatchObject({ ok: false, text: 'No stage is drawing.' });
});
