import { type Layout, MOVABLE_KEY, markOf } from '../wire/keyboard-layout.ts';
import type { Link } from './link.ts';

/** Only Chromium has this, and only on the host's own computer. */
type WithKeyboard = { keyboard?: { getLayoutMap(): Promise<Iterable<[code: string, key: string]>> } };

/** Tells the show what is printed on the keys, so that it names them as the host sees them. */
export function reportLayout(link: Link): void {
  const layout: Layout = {};
  function tell(found: [code: string, mark: string][]): void {
    const changed = found.filter(([code, mark]) => MOVABLE_KEY.test(code) && layout[code] !== mark);
    if (!changed.length) return;
    Object.assign(layout, Object.fromEntries(changed));
    link.tell({ type: 'keyboard-layout', layout });
  }

  async function askTheSystem(): Promise<void> {
    const keys = [...((await (navigator as WithKeyboard).keyboard?.getLayoutMap().catch(() => [])) ?? [])];
    const latin = keys.some(([, key]) => /^[a-z]$/.test(key));
    tell(keys.map(([code, key]) => [code, latin ? markOf({ code, key }) : '']));
  }
  void askTheSystem();
  window.addEventListener('focus', askTheSystem);
  link.on('status', (status) => status === 'live' && link.tell({ type: 'keyboard-layout', layout }));

  // A press is the only word of a layout that has just been switched to, or in another browser.
  window.addEventListener(
    'keydown',
    (event) => {
      if (event.key === 'Dead' || event.shiftKey || event.altKey || event.getModifierState('AltGraph'))
        return;
      tell([[event.code, markOf(event)]]);
    },
    true,
  );
}
