import os from 'node:os';
import type { Network } from '../../../show/wire/phones.ts';

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|wg|zt)|virtual|vmware|tailscale|vpn/i;
const WIRELESS = /^(wl|en0$)|wi-?fi|wireless/i;
const PRIVATE = /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/;
const SELF_ASSIGNED = /^169\.254\./;

function unlikeliness({ name, address }: Network): number {
  const signs = [
    VIRTUAL.test(name),
    SELF_ASSIGNED.test(address),
    !PRIVATE.test(address),
    !WIRELESS.test(name),
  ];
  return signs.reduce((total, sign) => total * 2 + Number(sign), 0);
}

function adapters() {
  try {
    return os.networkInterfaces();
  } catch {
    // Some sandboxes forbid the question, which leaves phones no network to use.
    return {};
  }
}

/** This computer's addresses, with the one that phones are likeliest to reach first. */
export function findNetworks(): Network[] {
  return Object.entries(adapters())
    .flatMap(([name, entries = []]) =>
      entries
        .filter((entry) => entry.family === 'IPv4' && !entry.internal)
        .map(({ address }) => ({ name, address })),
    )
    .sort((a, b) => unlikeliness(a) - unlikeliness(b));
}

/** The host's choice is followed by adapter when the router has given it a new address. */
export function chooseNetwork(networks: Network[], wanted: Network | null): Network | undefined {
  return (
    networks.find(({ address }) => address === wanted?.address) ??
    networks.find(({ name }) => name === wanted?.name) ??
    networks[0]
  );
}
