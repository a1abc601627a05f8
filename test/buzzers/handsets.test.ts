import { EventEmitter } from 'node:events';
import { expect, test } from 'vitest';
import { Handsets, isBuzzAsGamepad } from '../../electron/devices/handsets.ts';
import { hex } from './fake-midi.ts';

const NAME = 'Sony Buzz!';

function pluggedIn() {
  const usb = { paths: ['/dev/hidraw3'], denied: false, opened: [], written: [], heard: [], listings: 0 };
  const library = {
    devicesAsync: async () =>
      ++usb.listings && [
        { vendorId: 0x054c, productId: 0x05c4, path: 'another Sony controller' },
        ...usb.paths.map((path) => ({ vendorId: 0x054c, productId: 0x1000, path })),
      ],
    HIDAsync: {
      async open() {
        if (usb.denied) throw new Error('cannot open device');
        const write = async (report) => usb.written.push(hex(report));
        usb.opened.unshift(Object.assign(new EventEmitter(), { write, close: async () => {} }));
        return usb.opened[0];
      },
    },
  };
  let reports = 0;
  const handsets = new Handsets(
    library,
    () => ++reports,
    (changes) => usb.heard.push(changes),
  );
  const report = (...bytes) => usb.opened[0].emit('data', Buffer.from([0x7f, 0x7f, ...bytes]));
  return { usb, handsets, report, poll: () => handsets.poll(() => true) };
}

test('each red button is read from its own bit, and holding one is not another press', async () => {
  const { usb, report, poll } = pluggedIn();
  await poll();
  for (const bytes of [
    [0x01, 0],
    [0x21, 0],
    [0x21, 0],
    [0x21, 0x04],
    [0x21, 0x84],
    [0x20, 0x84],
  ])
    report(...bytes, 0xf0);
  expect(usb.heard.flat().map(({ control, down }) => [control, down])).toEqual([
    ['1:red', true],
    ['2:red', true],
    ['3:red', true],
    ['4:red', true],
    ['1:red', false],
  ]);
});

test('two new bits in one report come together with one time, which makes a tie', async () => {
  const { usb, report, poll } = pluggedIn();
  await poll();
  report(0x01, 0x80, 0xf0);
  expect(usb.heard).toMatchObject([
    [
      { control: '1:red', at: 1 },
      { control: '4:red', at: 1 },
    ],
  ]);
});

test('lamps are lit by a report that follows its number, 0', async () => {
  const { usb, handsets, poll } = pluggedIn();
  await poll();
  await handsets.light({ [NAME]: [false, true, false, false] });
  await handsets.light({});
  expect(usb.written).toEqual(['00 00 00 FF 00 00 00 00', '00 00 00 00 00 00 00 00']);
});

test('a set that is refused, unplugged or plugged in elsewhere comes back under its name', async () => {
  const { usb, poll } = pluggedIn();
  usb.denied = true;
  expect(await poll()).toEqual({ [NAME]: 'busy' });
  usb.denied = false;
  expect(await poll()).toEqual({ [NAME]: 'open' });
  usb.paths = [];
  expect(await poll()).toEqual({});
  usb.paths = ['/dev/hidraw5'];
  expect(await poll()).toEqual({ [NAME]: 'open' });
  expect(usb.opened).toHaveLength(2);
});

test('USB devices are listed only while there is a set to find, and never in a race', async () => {
  const { usb, handsets } = pluggedIn();
  async function listingsIn(seconds, config = {}) {
    const asked = { all: false, listing: false, racing: false, handsets: { [NAME]: [] }, ...config };
    usb.listings = 0;
    for (let second = 0; second < seconds; second++)
      usb.states = await handsets.poll((name) => name in asked.handsets, handsets.mustList(asked));
    return usb.listings;
  }
  expect([await listingsIn(60), usb.states]).toEqual([1, { [NAME]: 'open' }]);
  expect(await listingsIn(5, { listing: true })).toBe(5);
  expect(await listingsIn(5, { listing: true, racing: true, handsets: { [NAME]: [], Other: [] } })).toBe(0);

  usb.paths = [];
  usb.opened[0].emit('error', new Error('could not read from HID device'));
  expect([await listingsIn(3, { racing: true }), usb.states]).toEqual([3, {}]);
  usb.paths = ['/dev/hidraw5'];
  expect([await listingsIn(60), usb.states]).toEqual([1, { [NAME]: 'open' }]);
});

test.each([
  ['Logitech Buzz(tm) Controller V1 (Vendor: 054c Product: 0002)', true],
  ['HID-compliant game controller (Vendor: 054c Product: 1000)', true],
  ['054c-1000-Wbuzz', true],
  ['54c-2-Controller', true],
  ['Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 05c4)', false],
  ['Quiz Buzzer 1000 (Vendor: 0079 Product: 0002)', false],
])('the gamepad %s is a Buzz! set: %s', (name, is) => {
  expect(isBuzzAsGamepad(name)).toBe(is);
});
