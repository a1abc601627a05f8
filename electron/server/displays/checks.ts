import {
  type Displays,
  displayOf,
  fillKeyOn,
  nameOf,
  openingWarning,
  type PublicScreen,
} from '../../../show/wire/displays.ts';
import type { Check } from '../../../show/wire/feeds.ts';

const STAGE_CLOSED: Check = {
  ok: false,
  text: 'The stage is not open.',
  remedy: 'Open it on the Screens page.',
};

const FILL_KEY = fillKeyOn(process.platform);

interface Picture {
  blackout: boolean;
  testCard: boolean;
  lost: PublicScreen[];
}

/** Everything that keeps the room from seeing the game, if anything does. */
export function pictureCheck({ blackout, testCard, lost }: Picture): Check | null {
  const troubles = [
    ...lost.map((screen) => `The ${screen} has lost its link.`),
    ...(blackout ? ['Blackout is on.'] : []),
    ...(testCard ? ['The test card is on.'] : []),
  ];
  if (!troubles.length) return null;
  const text = troubles.join(' ');
  const remedy = lost.length
    ? 'Check its network. The Screens page can open it again, or go on without it.'
    : 'Switch it off on the Screens page.';
  return { ok: false, text, remedy, onPlay: text };
}

/** Adds the house screen to a check that is otherwise good. Where it stands cannot be known, so the host is reminded. */
export function withHouse(check: Check, all: Displays | null, connected: boolean): Check {
  const display = all && displayOf(all, 'house');
  const open = all?.open.includes('house');
  if (!check.ok || !(display || open || connected)) return check;
  if (display && !open) {
    return {
      ok: false,
      text: `The house screen has display ${display.number}, but is not open.`,
      remedy: 'Open it on the Screens page, or mark that display Not used.',
    };
  }
  if (all && open && openingWarning(all, 'house')) {
    return {
      ok: false,
      text: 'The house screen shows passwords on the display that the stage shares.',
      remedy: 'On the Screens page, close it or give it a display behind the guessers.',
    };
  }
  const where = display ? `fills display ${display.number}` : 'is open';
  return { ok: true, text: `${check.text} The house screen ${where}: keep it behind the guessers.` };
}

export const browserCheck = (stageOpen: boolean): Check =>
  stageOpen ? { ok: true, text: 'The stage is open in a browser.' } : STAGE_CLOSED;

export function desktopCheck(all: Displays): Check {
  if (!all.open.includes('stage')) return STAGE_CLOSED;
  const [lost] = all.lost;
  if (lost) {
    return {
      ok: false,
      text: `The display for ${nameOf(lost)} has been unplugged.`,
      remedy: 'Plug it back in, or choose another on the Screens page.',
    };
  }
  const stage = displayOf(all, 'stage');
  if (stage) {
    const { width, height } = stage.pixels;
    return { ok: true, text: `The stage fills display ${stage.number}, at ${width} × ${height}.` };
  }
  if (displayOf(all, 'host')?.mirrored) {
    return {
      ok: false,
      text: 'The displays are mirrored, so the room sees whatever you see.',
      remedy: `Extend the desktop in the system’s display settings, or press ${FILL_KEY} to fill it with the stage.`,
    };
  }
  return {
    ok: true,
    text: `The stage shares your display. ${FILL_KEY} fills it; a projector is used once plugged in.`,
  };
}
