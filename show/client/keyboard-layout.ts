import { type Layout, MOVABLE_KEY, markOf, usCode } from '../wire/keyboard-layout.ts';
import type { Link } from './link.ts';

/** Only Chromium has this, and only on the host's own computer. */
type WithKeyboard = { keyboard?: { getLayoutMap(): Promise<Iterable<[code: string, key: string]>> } };

async function layoutFromSystem(): Promise<Layout> {
  const keys = [...((await (navigator as WithKeyboard).keyboard?.getLayoutMap().catch(() => [])) ?? [])];
  const latin = keys.some(([, key]) => /^[a-z]$/.test(key));
  return Object.fromEntries(
    keys.flatMap(([code, key]) =>
      MOVABLE_KEY.test(code) ? [[code, latin ? markOf({ code, key }) : '']] : [],
    ),
  );
}

/**
 * Tells the show what is printed on the keys, so that it names them as the host sees them.
 * Returns what gives a press the code by which the host's keys are listed.
 */
export function watchLayout(link: Link): (event: KeyboardEvent) => string {
  let layout: Layout = {};
  /** The Hebrew layout mirrors its brackets, and they must still go by their places. */
  let mirrored = false;
  const markOn = (event: KeyboardEvent) =>
    mirrored && event.code.startsWith('Bracket') ? '' : markOf(event);

  function tell(known = layout): void {
    if (!Object.keys(known).length) return;
    layout = known;
    link.tell({ type: 'keyboard-layout', layout });
  }
  const askTheSystem = () => layoutFromSystem().then(tell);
  void askTheSystem();
  window.addEventListener('focus', askTheSystem);
  link.on('status', (status) => status === 'live' && tell());

  /** No event says that the layout has been switched, so a press that is not as expected does. */
  function learn(event: KeyboardEvent): void {
    const { key, code } = event;
    const modified = event.shiftKey || event.altKey || event.getModifierState('AltGraph');
    if (modified || key === 'Dead' || !MOVABLE_KEY.test(code)) return;
    if (/^\p{L}$/u.test(key)) mirrored = /\p{Script=Hebrew}/u.test(key);
    else if (code === 'BracketLeft') mirrored = key === ']';
    const [expected, mark] = [layout[code], markOn(event)];
    if (mark === expected) return;
    tell({ ...(expected === undefined && layout), [code]: mark });
    void layoutFromSystem().then((whole) => whole[code] === mark && tell(whole));
  }
  window.addEventListener('keydown', learn, true);
  return (event) => usCode(event.code, markOn(event));
}
