import { once } from 'node:events';
import { connect } from 'node:net';
import { unzipSync, Zip, ZipDeflate, zipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readShowFile, zipShow } from '../../media/library/show-file.ts';
import { ZipStream } from '../../media/library/zip-stream.ts';
import { tone, wavFile } from '../audio/wavs.ts';
import { fixture } from '../library/support.ts';
import { image, upload } from '../storage/support.ts';
import { openServer } from '../support/server.ts';

const MB = 2 ** 20;

/** Begins a request, and leaves the rest of its body to the test. */
function begin(show, path, length, start) {
  const socket = connect(Number(new URL(show.url).port), '127.0.0.1');
  onTestFinished(() => void socket.destroy());
  socket.write(
    `POST ${path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${show.key}\r\nConnection: close\r\nContent-Length: ${length}\r\n\r\n`,
  );
  socket.write(start);
  const sender = { socket, answer: '' };
  socket.on('data', (text) => {
    sender.answer += text;
  });
  return sender;
}

function longWav() {
  const start = wavFile(tone({ rate: 8000, seconds: 5 }), { rate: 8000 });
  start.writeUInt32LE(90 * MB, start.indexOf('data') + 4);
  return start;
}

test.each([
  ['/api/show-file/preview', 490, Buffer.from('no zip'), /400.*not a Watchword show file/s],
  ['/api/show-file/preview', 1001, '', /413.*over 1,000 MB/s],
  ['/api/sound/theme', 91, longWav(), /400.*longer than 300 seconds/s],
  ['/api/sound/theme', 91, Buffer.alloc(70_000), /400.*not a WAV file/s],
  ['/api/sound/drum', 91, '', /404.*no such sound/s],
  ['/api/look/logo', 21, '', /413.*over 20 MB/s],
])('%s refuses %i MB before the rest is sent', async (path, megabytes, start, words) => {
  const sender = begin(await openServer(), path, megabytes * MB, start);
  await expect.poll(() => sender.answer, { timeout: 15_000 }).toMatch(words);
});

test.each(['/api/command', '/api/show-file/preview'])(
  'a sender that is refused by %s may finish, and is not cut off',
  async (path) => {
    const sender = begin(await openServer(), path, 30 * MB, Buffer.alloc(30 * MB));
    // This rejects if the connection is reset.
    await once(sender.socket, 'close');
    expect(sender.answer).toMatch(/^HTTP\/1.1 4.*"error"/s);
  },
);

test('a large upload that is given up leaves the way clear for the next', async () => {
  const show = await openServer();
  const [first, second] = [0, 1].map(() => begin(show, '/api/look/logo', 5 * MB, image(1)));
  expect((await upload(show, '/api/look/logo', image(2))).status).toBe(200);
  second.socket.destroy();
  first.socket.destroy();
  expect((await upload(show, '/api/look/logo', Buffer.concat([image(3), Buffer.alloc(2 * MB)]))).status).toBe(
    200,
  );
});

describe('a show file', () => {
  const good = fixture('show-v1.watchword');

  test('is read alike in pieces of any size, and as another program zips it', async () => {
    const whole = await readShowFile([good]);
    expect(await readShowFile([...good].map((byte) => Uint8Array.of(byte)))).toEqual(whole);
    const pieces = [];
    const zip = new Zip((_, piece) => pieces.push(piece));
    for (const [name, bytes] of Object.entries({ ...unzipSync(good), 'look/': new Uint8Array() }).reverse()) {
      const entry = new ZipDeflate(name);
      zip.add(entry);
      entry.push(bytes, true);
    }
    zip.end();
    expect(await readShowFile(pieces)).toEqual(whole);
  });

  test('that unpacks to too much is refused, whatever it claims, and cannot be saved', async () => {
    const large = new Uint8Array(6 * MB);
    const file = Buffer.from(zipSync({ 'rules/rules.json': large }));
    file.writeUInt32LE(10, 22);
    await expect(readShowFile([file])).rejects.toThrow('"rules" part unpacks to over 5 MB');
    expect(() => zipShow({ saved: '', sections: { rules: { large } } })).toThrow('over 5 MB');
  });

  test('with too many files is refused', async () => {
    const files = Object.fromEntries(Array.from({ length: 10_001 }, (_, n) => [`${n}`, new Uint8Array()]));
    await expect(readShowFile([zipSync(files, { level: 0 })])).rejects.toThrow('10,000 files');
  });

  test('holds nothing of the entries that are not wanted', () => {
    const zip = new ZipStream((name) => (name === 'look/logo' ? () => {} : null));
    zip.push(good);
    zip.end();
    expect(Object.keys(zip.files)).toEqual(['look/logo']);
  });
});
