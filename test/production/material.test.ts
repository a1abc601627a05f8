import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fixture, wordsClient } from '../library/support.ts';
import { showFileSection } from '../support/show-file.ts';
import { openStudio, picture, video } from './support.ts';

const onDisk = (show) => readdirSync(join(show.dataDir, 'production'));
const fileOf = (show, path) => join(show.dataDir, path.replace('/files/', ''));
const names = async (show) => (await show.material()).slides.map(({ name }) => name);

async function bringBack(show, label) {
  const { id } = (await show.feeds())['earlier-material'].find((each) => each.label === label);
  await show.send({ type: 'bring-back', id });
}

describe('slides', () => {
  test('are added, edited and moved, go by their headings, and last', async () => {
    const show = await openStudio();
    const id = show.add({ kind: 'text', heading: ' House\trules ', text: 'One\r\n\r\nTwo\vThree\0' });
    show.add({ kind: 'interval' });
    await show.send({ type: 'edit-slide', id, heading: 'Fire exits', kind: 'video' });
    await show.send({ type: 'move-slide', id, to: 1 });
    await show.close();
    expect((await (await openStudio({ dataDir: show.dataDir })).material()).slides).toMatchObject([
      { kind: 'interval', name: 'Interval', minutes: 10 },
      { id, kind: 'text', name: 'Fire exits', text: 'One\nTwo\nThree' },
    ]);
  });

  test.each([
    [{ type: 'add-slide', kind: 'chart' }, '"kind": must be one of text,'],
    [{ type: 'add-slide', kind: 'text', heading: 'x'.repeat(81) }, '"heading": must be at most 80'],
    [{ type: 'add-slide', kind: 'text', text: 'x\n'.repeat(9) }, 'at most 8 lines'],
    [{ type: 'add-slide', kind: 'interval', minutes: 0 }, '"minutes": must be at least 1'],
    [{ type: 'add-slide', kind: 'picture', picture: '/files/look/logo.png' }, 'a file is uploaded'],
    [{ type: 'edit-slide', id: 'gone' }, 'There is no such slide'],
    [{ type: 'add-sponsor', name: 'Acme', presents: ['raffle'] }, '"presents": must be one of'],
    [{ type: 'add-sponsor', name: ' ' }, 'a name cannot be empty'],
    [{ type: 'set-prize', for: 'raffle', name: 'A ham' }, '"for": must be one of game, evening, cashword'],
  ])('%j is refused', async (command, why) => {
    expect(await (await openStudio()).refusal(command)).toContain(why);
  });

  test('one that is damaged on disk is lost by itself', async () => {
    const show = await openStudio();
    for (const kind of ['interval', 'sponsors']) show.add({ kind });
    await show.close();
    const file = join(show.dataDir, 'production.json');
    writeFileSync(file, readFileSync(file, 'utf8').replace('"interval"', '"intervxl"'));
    expect(await names(await openStudio({ dataDir: show.dataDir }))).toEqual(['Sponsors']);
  });
});

test('a round has one sponsor, and a show twelve', async () => {
  const show = await openStudio();
  await show.send({ type: 'add-sponsor', name: 'Acme', presents: ['puzzle', 'cashword'] });
  await show.send({ type: 'add-sponsor', name: 'Bolt', presents: ['puzzle'] });
  expect((await show.material()).sponsors.map(({ presents }) => presents)).toEqual([
    ['cashword'],
    ['puzzle'],
  ]);
  for (let n = 2; n < 12; n++) await show.send({ type: 'add-sponsor', name: `No. ${n}` });
  expect(await show.refusal({ type: 'add-sponsor', name: 'More' })).toContain('up to 12 sponsors');
});

test("a player's photo and line meet, however the name is typed", async () => {
  const show = await openStudio();
  await show.send({ type: 'set-profile', name: 'Ana Díaz', line: 'Keeps bees' });
  const { path } = await show.upload(`photo?player=${encodeURIComponent('ana  di\u0301az')}`, picture(1));
  expect((await show.material()).profiles).toEqual([{ name: 'Ana Díaz', line: 'Keeps bees', photo: path }]);
});

describe('a slip', () => {
  test('of removing a slide is taken back, with its id, its place and its picture', async () => {
    const show = await openStudio();
    const { id, path } = await show.upload('picture?name=Map.png', picture(1));
    show.add({ kind: 'interval' });
    const before = await show.material();
    await show.send({ type: 'remove-slide', id });
    await bringBack(show, 'The slide "Map"');
    expect(await show.material()).toEqual(before);
    expect(Buffer.from(await (await show.request(path)).arrayBuffer())).toEqual(picture(1));
  });

  test('of replacing a picture, or of clearing everything, is taken back', async () => {
    const show = await openStudio();
    await show.send({ type: 'set-prize', for: 'game', name: 'A ham' });
    await show.upload('prize?for=game', picture(1));
    const before = await show.material();
    await show.upload('prize?for=game', picture(2));
    await show.send('clear-material');
    await bringBack(show, 'Everything, as it was before you cleared it');
    await bringBack(show, 'The prize "A ham", as it was');
    expect(await show.material()).toEqual(before);
  });

  test('leaves the disk after ten more', async () => {
    const show = await openStudio();
    await show.send({ type: 'remove-slide', id: (await show.upload('video', video('second.mp4'))).id });
    for (let n = 0; n < 10; n++) {
      expect(onDisk(show)).toHaveLength(1);
      await show.send({ type: 'remove-slide', id: show.add({ kind: 'text' }) });
    }
    expect(onDisk(show)).toEqual([]);
  });
});

describe('a file', () => {
  test('that cannot be used is refused with the cause, and leaves nothing behind', async () => {
    const show = await openStudio();
    for (const [route, bytes, why] of [
      ['picture', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 'HEIC'],
      ['picture', Buffer.from('<?xml version="1.0"?>\n<svg width="1"/>'), 'SVG'],
      ['picture', Buffer.from('%PDF-1.7'), 'PDF'],
      ['picture', picture(1).subarray(0, 50), 'cut short'],
      ['picture', video('second.mp4'), 'not a PNG, JPEG or WebP'],
      ['logo?sponsor=gone', picture(1), 'no such sponsor'],
      ['video', Buffer.alloc(0), 'empty'],
      ['video', fixture('images/baseline.jpg'), 'not an MP4, MOV or WebM'],
      ['video', video('second.mp4').subarray(0, -100), 'cut short'],
      ['video', video('second.webm').subarray(0, -100), 'cut short'],
      ['video', video('prores.mov'), 'picture is ProRes'],
      ['video', video('dolby.mp4'), 'sound is Dolby Digital'],
      ['video', video('sound-only.mp4'), 'has no picture'],
      ['video', video('live.webm'), 'does not say how long'],
      ['video?seconds=1801', video('live.webm'), 'longer than 30 minutes'],
      ['video?slide=gone', video('second.mp4'), 'no such slide'],
    ]) {
      expect((await show.upload(route, bytes)).error).toContain(why);
    }
    expect([await names(show), onDisk(show)]).toEqual([[], []]);
  });

  test.each(['second.mp4', 'second.webm'])('%s tells its length, and is served in ranges', async (name) => {
    const show = await openStudio();
    const bytes = video(name);
    const { path } = await show.upload(`video?name=${name}`, bytes);
    expect((await show.material()).slides).toMatchObject([{ name: 'second', seconds: expect.closeTo(1, 1) }]);
    const address = `${show.url}${path}${new URL(show.screens.stage).search}`;
    for (const [range, status, expected] of [
      ['bytes=10-19', 206, bytes.subarray(10, 20)],
      ['bytes=100-', 206, bytes.subarray(100)],
      ['bytes=-7', 206, bytes.subarray(-7)],
      ['bytes=0-1,5-6', 200, bytes],
      [`bytes=${bytes.length}-`, 416, Buffer.alloc(0)],
    ]) {
      const response = await fetch(address, { headers: { range } });
      expect([response.status, Buffer.from(await response.arrayBuffer())]).toEqual([status, expected]);
    }
  });

  test.each([
    ['missing', (file) => rmSync(file)],
    ['damaged', (file) => writeFileSync(file, picture(2))],
  ])('that is %s is told of and left off the stage, until it is chosen again', async (fault, harm) => {
    const first = await openStudio();
    const { id, path } = await first.upload('picture?name=Map.png', picture(1));
    await first.close();
    harm(fileOf(first, path));
    const show = await openStudio({ dataDir: first.dataDir });
    const told = async () => JSON.stringify((await show.feeds()).notices ?? []);
    await expect.poll(told).toContain(`Map\\" is ${fault}`);
    expect((await show.material()).slides[0].picture).toBeNull();
    await show.upload(`picture?slide=${id}`, picture(1));
    expect(await told()).not.toContain('Map');
    expect((await show.material()).slides[0].picture).toBe(path);
  });
});

describe('a show file', () => {
  const section = showFileSection('production');

  async function furnished() {
    const show = await openStudio();
    await show.upload('picture?name=Map.png', picture(1));
    await show.upload('video?name=Advert.mp4', video('second.mp4'));
    await show.send({ type: 'add-sponsor', name: 'Acme', presents: ['puzzle'] });
    await show.send({ type: 'set-credits', host: 'Sam' });
    return show;
  }

  test('carries it all with its ids and files, and what it replaces can be brought back', async () => {
    const [home, away] = [await furnished(), await openStudio()];
    away.add({ kind: 'interval' });
    const preview = await section.preview(away, await section.save(home));
    expect(preview).toMatchObject({
      holds: ["2 slides, 1 sponsor and the titles' credits"],
      replaces: ['Your 1 slide, which you can bring back on the Slides page'],
    });
    await away.send({ type: 'open-show-file', preview: preview.id });
    expect([await away.material(), onDisk(away)]).toEqual([await home.material(), onDisk(home)]);
    await bringBack(away, 'Everything, as it was before the show file');
    expect(await names(away)).toEqual(['Interval']);
  });

  test('with a file that is not what it was names it, and opens without it', async () => {
    const [files, away] = [await section.save(await furnished()), await openStudio()];
    files[Object.keys(files).find((name) => name.endsWith('.png'))] = picture(2);
    const preview = await section.preview(away, files);
    expect(preview.damaged).toEqual(['The picture "Map"']);
    await away.send({ type: 'open-show-file', preview: preview.id });
    expect((await away.material()).slides[0]).toMatchObject({ name: 'Map', picture: null });
  });

  test('that has no material leaves it alone', async () => {
    const [home, away] = [await openStudio(), await furnished()];
    const file = await wordsClient(home).bytes('/api/show-file');
    const { id } = await wordsClient(away).upload('/api/show-file/preview', file);
    await away.send({ type: 'open-show-file', preview: id });
    expect(await names(away)).toEqual(['Map', 'Advert']);
  });
});
