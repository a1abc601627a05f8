import type { ComponentType } from 'preact';
import type { PageProps } from './page.ts';
import { PlayPage } from './play/PlayPage.tsx';

type Page = ComponentType<PageProps>;

/** Only the play page is in the first bundle, so that the window opens quickly. */
export const PAGES = {
  play: { label: 'Play', load: async () => PlayPage },
  setup: { label: 'Set-up', load: async () => (await import('./setup/SetupPage.tsx')).SetupPage },
  evening: { label: 'Evening', load: async () => (await import('./evening/EveningPage.tsx')).EveningPage },
  preflight: {
    label: 'Preflight',
    load: async () => (await import('./preflight/PreflightPage.tsx')).PreflightPage,
  },
  words: { label: 'Words', load: async () => (await import('./library/WordsPage.tsx')).WordsPage },
  screens: { label: 'Screens', load: async () => (await import('./screens/ScreensPage.tsx')).ScreensPage },
  phones: { label: 'Phones', load: async () => (await import('./phones/PhonesPage.tsx')).PhonesPage },
  audience: { label: 'Audience', load: async () => (await import('./crowd/CrowdPage.tsx')).CrowdPage },
  buzzers: { label: 'Buzzers', load: async () => (await import('./buzzers/BuzzersPage.tsx')).BuzzersPage },
  look: { label: 'Look', load: async () => (await import('./look/LookPage.tsx')).LookPage },
  slides: { label: 'Slides', load: async () => (await import('./slides/SlidesPage.tsx')).SlidesPage },
  sponsors: {
    label: 'Sponsors and prizes',
    load: async () => (await import('./slides/SponsorsPage.tsx')).SponsorsPage,
  },
  sound: { label: 'Sound', load: async () => (await import('./sound/SoundPage.tsx')).SoundPage },
  print: { label: 'Print', load: async () => (await import('./print/PrintPage.tsx')).PrintPage },
  results: { label: 'Results', load: async () => (await import('./results/ResultsPage.tsx')).ResultsPage },
  remote: { label: 'Remote', load: async () => (await import('./remote/RemotePage.tsx')).RemotePage },
  inspector: {
    label: 'Inspector',
    load: async () => (await import('./inspector/InspectorPage.tsx')).InspectorPage,
  },
} satisfies Record<string, { label: string; load(): Promise<Page> }>;

export type PageName = keyof typeof PAGES;

/** The tabs, by what the host is doing. Each opens on its first page. */
export const TABS: Record<string, [PageName, ...PageName[]]> = {
  Play: ['play'],
  Prepare: ['setup', 'evening', 'words', 'print', 'preflight'],
  Room: ['screens', 'phones', 'audience', 'buzzers'],
  'Look and sound': ['look', 'slides', 'sponsors', 'sound'],
  Results: ['results'],
  Advanced: ['remote', 'inspector'],
};

/** The address's `#name` picks the page, so a reload stays on it. */
export function currentPage(): PageName {
  const name = location.hash.slice(1);
  return Object.hasOwn(PAGES, name) ? (name as PageName) : 'play';
}
