import os from 'node:os';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { findNetworks } from '../../electron/server/phones/networks.ts';
import { adapters } from '../support/networks.ts';
import { keptData, openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';

const PATIENT = { timeout: 15_000 };
const PLAYERS = { p1: 'Ana', p2: 'Ben', p3: 'Cleo', p4: 'Dev' };

const onNetworks = (addresses) => vi.spyOn(os, 'networkInterfaces').mockReturnValue(adapters(addresses));
beforeEach(() => void onNetworks({ wlan0: '192.0.2.10', eth0: '198.51.100.7' }));
afterEach(() => void vi.restoreAllMocks());

async function hosted(options = {}) {
  const show = await openServer(options);
  const host = await joinAs(show.screens.host);
  const feed = (read) => expect.poll(() => read(host.feeds), PATIENT);
  return { show, host, feed };
}

describe('networks', () => {
  test('Wi-Fi comes first, and virtual and self-assigned adapters last', () => {
    onNetworks({
      docker0: '172.17.0.1',
      'vEthernet (WSL)': '172.20.0.1',
      eth1: '169.254.3.4',
      Ethernet: '10.0.0.5',
      'Wi-Fi': '192.168.1.20',
    });
    expect(findNetworks().map(({ name }) => name)).toEqual([
      'Wi-Fi',
      'Ethernet',
      'eth1',
      'docker0',
      'vEthernet (WSL)',
    ]);
  });

  test('a system that will not say has none', () => {
    vi.spyOn(os, 'networkInterfaces').mockImplementation(() => {
      throw new Error('not permitted');
    });
    expect(findNetworks()).toEqual([]);
  });
});

describe('letting phones join', { timeout: 60_000 }, () => {
  test('is off at first, and the switch, the network and the codes survive a restart', async () => {
    const dataDir = keptData();
    const first = await hosted({ dataDir });
    await first
      .feed(({ joining }) => joining)
      .toEqual({ open: false, networks: [], chosen: null, addresses: null });
    await first.show.send({ type: 'phones', on: true });
    await first.show.send({ type: 'phones-network', address: '198.51.100.7' });
    await first.feed(({ joining }) => joining.chosen).toBe('198.51.100.7');
    const code = new URL(first.host.feeds.joining.addresses.p2);
    expect([code.hostname, code.pathname]).toEqual(['198.51.100.7', '/p2']);
    await first.show.close();

    const second = await hosted({ dataDir });
    await second.feed(({ joining }) => joining?.chosen).toBe('198.51.100.7');
    expect(new URL(second.host.feeds.joining.addresses.p2).search).toBe(code.search);
  });

  test('--lan opens one run and is not remembered', async () => {
    const dataDir = keptData();
    const first = await hosted({ dataDir, lan: true });
    await first.feed(({ joining }) => joining?.chosen).toBe('192.0.2.10');
    await first.show.close();
    await (await hosted({ dataDir })).feed(({ joining }) => joining?.open).toBe(false);
  });

  test('follows the network as it comes and changes, and says when codes must be scanned again', async () => {
    onNetworks({});
    const { feed } = await hosted({ lan: true });
    await feed(({ preflight }) => preflight?.phones.text).toMatch(/on no network/);
    onNetworks({ wlan0: '192.0.2.10' });
    await feed(({ joining }) => joining.chosen).toBe('192.0.2.10');
    onNetworks({ wlan0: '192.0.2.99' });
    await feed(({ joining }) => joining.addresses.p1).toContain('192.0.2.99');
    await feed(({ notices }) => notices.map(({ text }) => text).join()).toMatch(/scan their codes again/);
  });

  test("an address that is not this computer's is refused", async () => {
    const { show } = await hosted({ lan: true });
    await expect(show.send({ type: 'phones-network', address: '203.0.113.1' })).rejects.toThrow(
      /409.*not one of/,
    );
  });

  test('revoking changes one code and no other', async () => {
    const { show, host, feed } = await hosted({ lan: true });
    await feed(({ joining }) => joining?.open).toBe(true);
    const before = host.feeds.joining.addresses;
    await show.send({ type: 'revoke', screen: 'p3' });
    await feed(({ joining }) => joining.addresses.p3).not.toBe(before.p3);
    expect({ ...host.feeds.joining.addresses, p3: before.p3 }).toEqual(before);
    await expect(joinAs(show.screens.p3)).rejects.toThrow();
  });

  test("a seat has none of the host's commands, and is told no other seat's code", async () => {
    const { show } = await hosted({ lan: true });
    const seat = await joinAs(show.screens.p1);
    for (const command of [
      { type: 'phones', on: false },
      { type: 'revoke', screen: 'p2' },
      { type: 'inspect', on: true },
    ]) {
      expect((await seat.send(command)).error).toBeTruthy();
    }
    expect(seat.received.join()).not.toContain(new URL(show.screens.p2).searchParams.get('token'));
  });
});

describe('the roll call', { timeout: 60_000 }, () => {
  test('a screen has the word only once it says that it has drawn the current one', async () => {
    const { show, feed } = await hosted();
    const p2 = () => feed(({ privateScreens }) => privateScreens?.p2);
    await p2().toEqual({ link: 'none', needsWord: false });
    const seat = await joinAs(show.screens.p2);
    const report = (word, awake = true) => seat.send({ type: 'screen-report', awake, word });
    await show.send({ type: 'start', first: 'a', players: PLAYERS });
    const { word } = await show.settle();
    await report(null);
    await p2().toEqual({ link: 'connected', needsWord: true });
    await report(word);
    await p2().toEqual({ link: 'word', needsWord: true });

    await show.play('right', 'wrong');
    await show.settle();
    await report(word);
    await p2().toEqual({ link: 'connected', needsWord: true });
    await report(null, false);
    await p2().toEqual({ link: 'asleep', needsWord: true });
    seat.close();
    await p2().toEqual({ link: 'none', needsWord: true });
  });

  test('a screen that falls silent stops counting, and preflight names its owner', async () => {
    const { show, feed } = await hosted();
    await show.send({ type: 'start', first: 'a', players: PLAYERS });
    await feed(({ preflight }) => preflight?.phones).toMatchObject({
      ok: false,
      text: 'The givers have no private screen.',
    });
    const seats = await Promise.all(Object.keys(PLAYERS).map((seat) => joinAs(show.screens[seat])));
    const timer = setInterval(() => {
      for (const seat of seats) seat.send({ type: 'screen-report', awake: true, word: null });
    }, 200);
    onTestFinished(() => clearInterval(timer));
    await feed(({ preflight }) => preflight.phones.ok).toBe(true);
    seats.pop();
    await feed(({ preflight }) => preflight.phones.text).toBe('No working screen for Dev.');
  });
});
