import type { Output, Rect, WindowScreen } from '../../show/wire/displays.ts';
import { SEATS } from '../../show/wire/terms.ts';
import type { Assignment } from './role-assigner.ts';

const HOST = { width: 1366, height: 800 };
const SMALLEST_STAGE = 400;
const GAP = 12;
const TITLE_BAR = 36;

export interface Placement {
  /** `full` and `maximised` give the display's bounds and work area. `alone` is full, and above all else. */
  mode: 'window' | 'maximised' | 'full' | 'alone';
  bounds: Rect;
}

/** Where a screen's window belongs. Whatever has no display of its own is a window on the host's. */
export function placementOf(screen: WindowScreen, assignment: Assignment, filled: boolean): Placement {
  const { bounds, workArea } = assignment.host;
  if (screen === 'host') {
    const windowed = hostBounds(workArea);
    return windowed ? { mode: 'window', bounds: windowed } : { mode: 'maximised', bounds: workArea };
  }
  // Above all else, so that a window thrown there by an unplugging lands behind it.
  if (screen === 'stage' && assignment.stage) return { mode: 'alone', bounds: assignment.stage.bounds };
  if (screen === 'stage' && filled) return { mode: 'full', bounds };
  const own = (screen === 'givers' || screen === 'house') && assignment[screen];
  if (own) return { mode: 'full', bounds: own.bounds };
  return { mode: 'window', bounds: windowBounds(screen, workArea) };
}

export function centred(area: Rect, width: number, height: number): Rect {
  const size = { width: Math.min(width, area.width), height: Math.min(height, area.height) };
  return {
    x: Math.round(area.x + (area.width - size.width) / 2),
    y: Math.round(area.y + (area.height - size.height) / 2),
    ...size,
  };
}

const widescreen = (width: number) => ({ width, height: Math.round((width * 9) / 16) });

/** The host's window leaves room at its right for the others. Null where it needs the whole display. */
function hostBounds(area: Rect): Rect | null {
  if (area.width - HOST.width - 2 * GAP < SMALLEST_STAGE) return null;
  return { x: area.x, y: area.y, width: HOST.width, height: Math.min(HOST.height, area.height) };
}

/** A window on the host's display: beside the controls where it fits, and otherwise behind them. */
function windowBounds(screen: Output, area: Rect): Rect {
  const beside = hostBounds(area) && Math.min(1280, area.width - HOST.width - 2 * GAP);
  const { width, height } = widescreen(beside || 640);
  const x = area.x + area.width - width - GAP;
  if (screen === 'stage') return { x, y: area.y + TITLE_BAR, width, height };
  // Capture software takes the stream at the size of its window.
  if (screen === 'stream') return centred(area, 1280, 720);
  const step = ['givers', ...SEATS, 'presenter', 'house'].indexOf(screen) * TITLE_BAR;
  return { x, y: Math.max(area.y, area.y + area.height - height - GAP - TITLE_BAR - step), width, height };
}
