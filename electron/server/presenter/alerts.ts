import type { Feeds, Notice } from '../../../show/wire/feeds.ts';
import type { Parts } from '../parts.ts';

/** Notices that may be read as they are. Any other may name a folder, a device, a port or a setting. */
const AS_THEY_ARE = /^(suspend|restarted|unplugged-.*|window-.*|buzzers-follow|evening-change|video)$/;

const REWORDED: [id: RegExp, text: string][] = [
  [/^saving$/, 'The show is not being saved. It goes on, and the laptop says what to do.'],
  [/^sound-/, 'Something is wrong with the sound. The laptop says what.'],
  [/^buzzers-/, 'Something is wrong with the buzzers. The laptop says what.'],
  [/^phones$/, 'Phones may have trouble joining. The laptop says why.'],
];
const ANY_OTHER = 'There is a warning on the laptop.';
const DEMO: Notice = {
  id: 'demo',
  level: 'warning',
  text: 'The demo is playing itself. Nothing in it is kept.',
};

function forPresenter({ id, level, text }: Notice): Notice[] {
  if (AS_THEY_ARE.test(id)) return [{ id, level, text }];
  if (level === 'info') return [];
  // An id may hold the name of a pack or a file.
  return [{ id: 'laptop', level, text: REWORDED.find(([pattern]) => pattern.test(id))?.[1] ?? ANY_OTHER }];
}

/** Passes on what the desk is told: its notices, and the checks that its Play page shows. */
export function relayAlerts(parts: Parts<'feed' | 'watchFeed'>): void {
  const desk: Pick<Feeds, 'notices' | 'preflight' | 'demo'> = { notices: [], preflight: {}, demo: false };

  function publish(): void {
    const checks = Object.entries(desk.preflight).flatMap(([id, check]): Notice[] =>
      !check.ok && check.onPlay ? [{ id, level: 'fault', text: check.onPlay }] : [],
    );
    const all = [...checks, ...desk.notices.flatMap(forPresenter).toReversed(), ...(desk.demo ? [DEMO] : [])];
    const once = all.filter((alert, place) => all.findIndex(({ text }) => text === alert.text) === place);
    parts.feed('alerts', once, ['presenter']);
  }

  for (const name of ['notices', 'preflight', 'demo'] as const) {
    parts.watchFeed(name, (value) => {
      Object.assign(desk, { [name]: value });
      publish();
    });
  }
  parts.watchFeed('connected', ({ givers }) => parts.feed('monitorInUse', givers > 0, ['presenter']));
}
