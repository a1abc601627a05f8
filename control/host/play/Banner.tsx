import type { Hold } from '../../../show/wire/host-view.ts';
import { useFeed } from '../../ui/hooks.ts';
import type { PageProps } from '../page.ts';
import { KeyButton } from './KeyButton.tsx';

const HOLDS: Record<Hold, string> = {
  pause: 'Paused. The clock will not run until you resume.',
  undo: 'Clock held after undo. Your next ruling starts it.',
  recovery: 'The show is back where it was, with the clock held. Your next ruling starts it.',
  sleep: 'Clock held while the computer slept. Your next ruling starts it.',
};

/** What needs the host's hand now, each with its one key. */
export function Banner(props: PageProps) {
  const { link, view } = props;
  const { cover, hold, spoiled, monitor, offers } = view;
  const monitorInUse = Boolean(useFeed(link, 'connected')?.givers);
  const demo = useFeed(link, 'demo');
  const preflight = useFeed(link, 'preflight') ?? {};
  const checks = Object.values(preflight);
  const materialTold = preflight.material?.ok === false && preflight.material.onPlay;
  const spare = spoiled === 'word' ? 'spare' : 'spare-all';
  return (
    <div class="banners" role="status">
      {cover ? (
        <p class="banner banner-loud">
          The room sees {view.overlay ? `“${view.overlay}”` : `the ${cover} screen`}.
          <KeyButton {...props} action="holding">
            Back to the show
          </KeyButton>
        </p>
      ) : (
        hold && (
          <p class="banner banner-loud">
            {HOLDS[hold]}
            <KeyButton {...props} action="pause">
              Resume
            </KeyButton>
          </p>
        )
      )}
      {checks.map(
        (check) =>
          !check.ok &&
          check.onPlay && (
            <p key={check.onPlay} class="banner banner-fault">
              {check.onPlay}
              <a href="#preflight">Preflight</a>
            </p>
          ),
      )}
      {spoiled && (
        <p class="banner">
          The room has already seen {spoiled === 'word' ? 'this word' : 'some of this'}.
          <KeyButton {...props} action={spare}>
            {offers[spare]?.label}
          </KeyButton>
        </p>
      )}
      {view.repeat && !spoiled && (
        <p class="banner">The fresh words have run out, so this has been played before.</p>
      )}
      {view.standIn && !materialTold && (
        <p class="banner">
          This is from the starter library, since the chosen packs have nothing of its kind.
        </p>
      )}
      {monitorInUse && offers.monitor && (
        <p class="banner">
          The givers' monitor is blank until only {monitor.givers.join(' and ')} can see it.
          <KeyButton {...props} action="monitor">
            That is so
          </KeyButton>
        </p>
      )}
      {demo && (
        <p class="banner">
          The demo is playing itself. Nothing in it is kept.
          <button type="button" class="key" onClick={() => link.tell({ type: 'demo', on: false })}>
            Stop the demo
          </button>
        </p>
      )}
    </div>
  );
}
