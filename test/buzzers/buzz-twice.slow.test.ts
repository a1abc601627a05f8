import { expect, test } from 'vitest';
import { openDesk, until, wait } from './desk.ts';
import { plugboard } from './plugboard.ts';

const GAMEPAD = 'Wbuzz (Vendor: 054c Product: 1000)';

/** "Assign everyone", with a Buzz! set that the browser sees too, and that USB has yet to list. */
async function assigning() {
  const board = await plugboard([], { handsets: true });
  const desk = await openDesk({ distDir: board.distDir });
  await desk.host.send({ type: 'buzzer-window', focused: true, gamepads: [GAMEPAD] });
  await desk.send({ type: 'buzzer-learn', targets: ['p1', 'p2', 'p3'] });
  async function press(bit) {
    for (const down of [true, false]) {
      await desk.signal({ kind: 'gamepad', device: GAMEPAD, control: String(bit), down });
      board.report([0x7f, 0x7f, Number(down) << bit, 0, 0xf0]);
      await wait(80);
    }
  }
  async function listed(buzz, state) {
    board.set({ buzz });
    await until(() => desk.panel().devices).toContainEqual({ kind: 'handset', name: 'Sony Buzz!', state });
  }
  const given = () =>
    desk.panel().players.flatMap(({ buttons }) => buttons.map(({ kind, control }) => `${kind} ${control}`));
  return { desk, press, listed, given };
}

test('a handset goes to one seat, even if it is pressed before its set has been opened', async () => {
  const { desk, press, listed, given } = await assigning();
  await press(0);
  await listed('readable', 'open');
  await press(0);
  await press(5);
  await until(given).toEqual(['handset 1:red', 'handset 2:red']);
  expect(desk.panel().learning).toEqual(['p3']);
  expect(desk.panel().devices.map(({ name }) => name)).not.toContain(GAMEPAD);
});

test('a set that cannot be opened works as a gamepad, and the host is told when that changes', async () => {
  const { desk, press, listed, given } = await assigning();
  await listed('denied', 'busy');
  await press(0);
  await until(given).toEqual(['gamepad 0']);

  await listed('readable', 'open');
  await until(desk.notices).toContain('assigned as a gamepad');
  await desk.send({ type: 'buzzer-learn', targets: ['p1'] });
  await press(0);
  await until(given).toEqual(['handset 1:red']);
  await until(desk.notices).not.toContain('assigned as a gamepad');
});
