import { expect, test } from 'vitest';
import { key, openDesk, until, wait } from './desk.ts';
import { plugboard } from './plugboard.ts';

const PAD = 'Box 20:0';
const note = (number) => ({ kind: 'midi', device: 'Box', control: `note:1:${number}` });

/** A show whose p1 has note 60 of a box, with the real device processes running. */
async function withBox(names = [PAD]) {
  const board = await plugboard(names);
  const desk = await openDesk({ distDir: board.distDir });
  await desk.assign('p1', note(60));
  const connected = () => until(() => desk.line('p1').buttons[0]?.connected).toBe(true);
  async function winsRace(port = PAD) {
    await connected();
    await desk.send('arm');
    // Past the mask on the previous hit.
    await wait(80);
    board.play(port, [0x90, 60, 0x7f], [0x80, 60, 0]);
    await until(desk.buzzers).toEqual({ armed: false, winner: 'p1' });
  }
  return { board, desk, connected, winsRace };
}

test('no device process runs until one is needed', async () => {
  const board = await plugboard([PAD]);
  const desk = await openDesk({ distDir: board.distDir });
  await desk.assign('p1', key('KeyQ'));
  await until(() => desk.line('p1').buttons).toHaveLength(1);
  expect(desk.panel().midi).toBe('off');
  await desk.host.send({ type: 'buzzer-watch', on: true });
  await until(() => desk.panel().devices).toContainEqual(
    expect.objectContaining({ name: 'Box', state: 'idle' }),
  );
  expect(Object.keys(board.processes)).toEqual(['capture']);
});

test('a pad, an inverted pedal and a program button are learnt on two devices, past a moving fader', async () => {
  const board = await plugboard([PAD, 'Piano 24:0']);
  const desk = await openDesk({ distDir: board.distDir });
  await desk.send({ type: 'buzzer-learn', targets: ['p1', 'p2', 'p3'] });
  await until(() => desk.panel().devices.filter(({ state }) => state === 'open')).toHaveLength(2);
  board.play(
    PAD,
    [0xb0, 7, 10],
    [0xb0, 7, 50],
    [0xb0, 7, 90],
    [0xa0, 1, 1],
    [0xe0, 0, 9],
    [0x99, 36, 80],
    [0x99, 38, 9],
  );
  await until(() => desk.panel().learning).toEqual(['p2', 'p3']);
  await wait(80);
  board.play('Piano 24:0', [0xb0, 64, 0], [0xb0, 64, 127]);
  await until(() => desk.panel().learning).toEqual(['p3']);
  board.play(PAD, [0xc0, 3]);
  await until(() => desk.panel().players.flatMap(({ buttons }) => buttons.map(({ label }) => label))).toEqual(
    ['Note 36, channel 10 · Box', 'Pedal 64 · Piano', 'Program 3 · Box'],
  );

  await desk.send('arm');
  board.play('Piano 24:0', [0xb0, 64, 0]);
  await until(desk.buzzers).toEqual({ armed: false, winner: 'p2' });
});

test('with no MIDI system the host is told and the keyboard carries on', async () => {
  const { board, desk, winsRace } = await withBox(null);
  await until(desk.notices).toContain('no MIDI system');
  await desk.assign('p3', key('KeyO'));
  await desk.send('arm');
  await desk.signal({ ...key('KeyO'), down: true });
  await until(desk.buzzers).toMatchObject({ winner: 'p3' });
  board.set({ names: [PAD] });
  await winsRace();
  expect(desk.notices()).not.toContain('no MIDI system');
});

test('handsets that cannot be read are not called unplugged, and MIDI carries on', async () => {
  const { desk, winsRace } = await withBox();
  await desk.assign('p3', { kind: 'handset', device: 'Sony Buzz!', control: '1:red' });
  await until(desk.notices).toContain('cannot read Buzz! handsets');
  expect(desk.notices()).not.toContain('“Sony Buzz!” is not plugged in');
  await until(() => desk.panel().unreadable).toEqual({ midi: false, handset: true });
  await winsRace();
});

test('a busy port is named, and picked up once it is free', async () => {
  const { board, desk, winsRace } = await withBox([]);
  board.set({ names: [PAD], busy: [PAD] });
  await until(desk.notices).toContain('“Box” is busy');
  await until(() => desk.host.feeds.preflight.buzzers.ok).toBe(false);
  board.set({ busy: [] });
  await winsRace();
  expect(desk.host.feeds.preflight.buzzers.ok).toBe(true);
});

test('an unplugged box comes back under a new number with its buzzers and its lamps', async () => {
  const { board, desk, winsRace } = await withBox();
  await desk.send({ type: 'buzzer-lamps', device: 'Box', profile: 'echo' });
  await winsRace();
  await until(() => board.sent.at(-1)).toBe('90 3C 7F');
  board.set({ names: [] });
  await until(desk.notices).toContain('“Box” is not plugged in');
  board.sent.length = 0;
  board.set({ names: ['Other 20:0', 'Box 28:0'] });
  await until(desk.notices).toContain('“Box” is back');
  await until(() => board.sent.at(-1)).toBe('90 3C 7F');
  await winsRace('Box 28:0');
  await desk.close();
  await until(() => board.sent.at(-1)).toBe('80 3C 00');
});

test('a flood of aftertouch is named, and a press gets through it', async () => {
  const { board, desk, connected, winsRace } = await withBox();
  await connected();
  const flood = setInterval(() => board.play(PAD, ...Array(500).fill([0xa0, 60, 64])), 100);
  try {
    await until(desk.notices).toContain('thousands of messages a second');
    await winsRace();
  } finally {
    clearInterval(flood);
  }
  await until(desk.notices).not.toContain('thousands of messages a second');
});

test.each([['dies', 'SIGKILL'], ...(process.platform === 'win32' ? [] : [['hangs', 'SIGSTOP']])])(
  'when the capture process %s the show goes on and it is started again',
  async (_, signal) => {
    const { board, desk, connected, winsRace } = await withBox();
    await connected();
    await desk.assign('p3', key('KeyO'));
    process.kill(board.processes.capture, signal);
    await desk.send('arm');
    await desk.signal({ ...key('KeyO'), down: true });
    await until(desk.buzzers).toMatchObject({ winner: 'p3' });
    await until(desk.notices).toContain('The buzzer reader stopped and has been started again');
    await winsRace();
  },
);

test('a lighting desk is sent a note for each cue, once a port is chosen', async () => {
  const board = await plugboard(['Desk 20:0']);
  const desk = await openDesk({ distDir: board.distDir });
  await desk.send({ type: 'lighting-desk', port: 'Desk', channel: 2 });
  await until(() => board.processes.lamps).toBeDefined();
  await desk.send('arm');
  await desk.buzz('p1');
  await until(() => board.sent).toEqual(['91 31 7F', '81 31 00']);
});
