import type { Addresses } from '../../../show/wire/feeds.ts';
import { isGuestScreen } from '../../../show/wire/phones.ts';
import { isSeat, SCREENS, type Screen } from '../../../show/wire/terms.ts';
import type { ServerParts } from '../parts.ts';
import type { Access } from './access.ts';
import type { Connections } from './connections.ts';
import type { Ports } from './listener.ts';

const HERE = '127.0.0.1';

/** Keeps the pages that are connected in step with the tokens. */
export function networkParts(
  access: Access,
  { main, guests }: Ports,
  publicUrl: string | undefined,
  connections: Connections,
) {
  const direct = (hostname: string) => `http://${hostname}:${main.port}`;
  const origin = (screen: Screen, hostname: string) =>
    (isGuestScreen(screen) && publicUrl) || direct(hostname);
  function announce(): Addresses {
    const all = (desk: boolean) =>
      Object.fromEntries(
        SCREENS.map((screen) => [
          screen,
          access.address(desk ? direct(HERE) : origin(screen, HERE), screen, desk),
        ]),
      );
    const addresses = { screens: all(false), desk: all(true) } as Addresses;
    connections.feed('addresses', addresses);
    return addresses;
  }

  const network: ServerParts['network'] = {
    port: () => main.port,
    guestUrl: () => (guests ? `http://${HERE}:${guests.port}` : undefined),
    isKey: (key) => access.holds('host', key),
    async openToLan(open) {
      await main.openToLan(open);
      await guests?.openToLan(open).catch(async (error) => {
        await main.openToLan(false);
        throw error;
      });
    },
    address: (screen, hostname) => access.address(origin(screen, hostname), screen),
    phoneAddress: (seat, hostname) => access.phoneAddress(origin(seat, hostname), seat),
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
