import { useState } from 'preact/hooks';
import type { Link, LinkStatus } from '../../show/client/link.ts';
import { ENGLISH } from '../../show/wire/catalogue.ts';
import type { PresenterView } from '../../show/wire/presenter.ts';
import { speaking } from '../../show/wire/speaking.ts';
import { Brand } from '../seat/Brand.tsx';
import type { KeepAwake } from '../seat/keep-awake.ts';
import { TapToStayAwake } from '../seat/TapToStayAwake.tsx';
import { useLiveView } from '../seat/use-live-view.ts';
import { Fit } from '../ui/Fit.tsx';
import { useFeed } from '../ui/hooks.ts';
import { TypedAdvice } from '../ui/TypedAdvice.tsx';
import { Banners } from './Banners.tsx';
import { Choices, More, Pad } from './Buttons.tsx';
import { Gauges, Scores } from './Scores.tsx';
import { Countdown, EveningTime } from './Times.tsx';
import { useSingleTaps, useTaps } from './use-taps.ts';
import { Rows, Words } from './Words.tsx';

/** The host's own pages are in English. Only the script follows the show's language. */
const say = speaking(ENGLISH);

const RECONNECTING = ['Reconnecting…', 'Stay on the show’s Wi-Fi. The laptop’s keys still work.'] as const;
const NO_LINK: Record<LinkStatus, readonly [headline: string, hint: string]> = {
  connecting: ['Joining the show…', ''],
  live: RECONNECTING,
  stale: RECONNECTING,
  refused: ['This code no longer works', 'Scan the new one on the laptop’s Phones page.'],
};

interface AppProps {
  link: Link<'presenter'>;
  awake: KeepAwake;
}

export function App({ link, awake }: AppProps) {
  const view = useLiveView(link);
  // Kept here, so that a dropped link does not uncover the words.
  const [covered, setCovered] = useState(false);
  if (view) return <Handheld {...{ link, awake, view, covered }} onCover={() => setCovered(!covered)} />;
  const [headline, hint] = NO_LINK[link.status];
  return (
    <main class="no-link">
      <h1>{headline}</h1>
      <p role="status">{hint}</p>
    </main>
  );
}

function Handheld({
  link,
  awake,
  view,
  covered,
  onCover,
}: AppProps & { view: PresenterView; covered: boolean; onCover(): void }) {
  const prompter = useFeed(link, 'prompter');
  const lang = useFeed(link, 'language')?.tag;
  const [more, setMore] = useState(false);
  const taps = useTaps(link, view, () => setMore(false));
  const singleTaps = useSingleTaps();
  const props = { link, view, covered, taps: prompter ? null : taps };
  return (
    <main class={prompter ? 'handheld prompter' : 'handheld'} onClickCapture={singleTaps}>
      <div class="reading">
        <header class="masthead">
          <TapToStayAwake say={say} awake={awake} />
          <Brand link={link} say={say} />
          {view.eveningClock && <EveningTime clock={view.eveningClock} />}
          {view.rehearsal && <strong class="tag warn">Rehearsal</strong>}
          {prompter && <strong class="tag">Read-only</strong>}
        </header>
        <div class="heading">
          <h1 lang={lang}>
            <Fit text={view.overlay ?? view.heading} />
          </h1>
          {view.slideEndsAt !== null && <Countdown endsAt={view.slideEndsAt} />}
          <Gauges {...props} />
        </div>
        <Scores {...props} />
        <Words {...props} onCover={onCover} />
        <section class="script" aria-label="The script" lang={lang}>
          <Fit class="script-say" text={view.say} />
          {view.upNext && (
            <p class="script-next">
              <b lang="en">Next</b>
              <Fit text={view.upNext} />
            </p>
          )}
        </section>
        <Rows {...props} />
        {more && !prompter && <More {...props} />}
        <div class="missed" role="alert">
          {taps.missed && <Fit text={taps.missed} />}
        </div>
      </div>
      <div class="acting">
        <TypedAdvice judged={view.judged} hidden={covered} />
        <Banners {...props} />
        {!prompter && <Choices {...props} />}
        {!prompter && <Pad {...props} more={more} onMore={() => setMore(!more)} />}
      </div>
    </main>
  );
}
