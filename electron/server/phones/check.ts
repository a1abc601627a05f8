import type { Check, Feeds } from '../../../show/wire/feeds.ts';
import type { Joining, PrivateScreen } from '../../../show/wire/phones.ts';
import { SEATS, type Seat } from '../../../show/wire/terms.ts';

/** Can whoever gives next see the word? Everybody gives at some point in a game. */
export function phonesCheck(
  joining: Joining,
  screens: Feeds['privateScreens'],
  nameOf: (seat: Seat) => string,
): Check {
  const working = (screen: PrivateScreen) => ['connected', 'word'].includes(screens[screen].link);
  const missing = SEATS.filter((seat) => !working(seat));
  if (!missing.length) return { ok: true, text: 'All four players have a private screen.' };
  if (working('givers')) return { ok: true, text: "The givers' shared monitor is connected." };
  if (joining.open && !joining.addresses) {
    return {
      ok: false,
      text: 'Phones may join, but this computer is on no network.',
      remedy: "Join the venue's Wi-Fi or a phone's hotspot. It needs no internet.",
    };
  }
  if (missing.length === SEATS.length) {
    return {
      ok: false,
      text: 'The givers have no private screen.',
      remedy: `On the Phones page, ${joining.publicUrl ? 'send each player their link' : 'let phones join'}, open the shared monitor, or choose printed cue cards.`,
    };
  }
  return {
    ok: false,
    text: `No working screen for ${missing.map(nameOf).join(', ')}.`,
    remedy: 'Wake their phone, or show them their code on the Phones page.',
  };
}
