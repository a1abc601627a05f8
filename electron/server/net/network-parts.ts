import type { Addresses } from '../../../show/wire/feeds.ts';
import { isSeat, SCREENS } from '../../../show/wire/terms.ts';
import type { ServerParts } from '../parts.ts';
import type { Access } from './access.ts';
import type { Connections } from './connections.ts';
import type { Listener } from './listener.ts';

/** Keeps the pages that are connected in step with the tokens. */
export function networkParts(access: Access, listener: Listener, connections: Connections) {
  const origin = (hostname: string) => `http://${hostname}:${listener.port}`;
  function announce(): Addresses {
    const all = (desk: boolean) =>
      Object.fromEntries(
        SCREENS.map((screen) => [screen, access.address(origin('127.0.0.1'), screen, desk)]),
      );
    const addresses = { screens: all(false), desk: all(true) } as Addresses;
    connections.feed('addresses', addresses);
    return addresses;
  }

  const network: ServerParts['network'] = {
    port: () => listener.port,
    isKey: (key) => access.holds('host', key),
    openToLan: (open) => listener.openToLan(open),
    address: (screen, hostname) => access.address(origin(hostname), screen),
    phoneAddress: (seat, hostname) => access.phoneAddress(origin(hostname), seat),
    phoneHolders: () => access.holders,
    movePhones(moves, holders) {
      access.movePhones(moves, holders);
      for (const page of connections.pages)
        if (page.personal && isSeat(page.screen) && moves[page.screen] !== page.screen) page.drop(false);
    },
    revoke(screen) {
      access.renew(screen);
      if (isSeat(screen)) access.people.revoke(access.seated()[screen]);
      for (const page of connections.pages) if (page.screen === screen) page.drop(true);
      announce();
    },
    people: access.people,
    giveSeatPhone(seat, person, seen) {
      access.giveSeatPhone(seat, person, seen);
      for (const page of connections.pages) if (page.personal && page.screen === seat) page.drop(false);
    },
    revokePerson(person) {
      for (const page of connections.pages) if (page.person === person) page.drop(true);
      access.people.revoke(person);
    },
    reseatPeople() {
      for (const page of connections.pages)
        if (page.person && access.screenOf(page.person) !== page.screen) page.drop(false);
    },
  };
  return { network, announce };
}
