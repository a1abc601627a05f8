import { useEffect, useRef, useState } from 'preact/hooks';
import { displayOf, fillKeyOn } from '../../../show/wire/displays.ts';
import { useFeed } from '../../ui/hooks.ts';
import type { PageProps } from '../page.ts';
import { sendOrHint } from '../send-or-hint.ts';

/** Fills this screen with the stage: by its own window in the app, and by a frame in a browser. */
export function ShowStage({ link }: Pick<PageProps, 'link'>) {
  const displays = useFeed(link, 'displays');
  const address = useFeed(link, 'addresses')?.desk.stage;
  const frame = useRef<HTMLDivElement>(null);
  const [filled, setFilled] = useState(false);
  useEffect(() => {
    const follow = () => setFilled(document.fullscreenElement === frame.current);
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, []);

  const ownDisplay = displays && displayOf(displays, 'stage');
  function show(): void {
    if (!displays) void frame.current?.requestFullscreen();
    else
      sendOrHint(
        link,
        ownDisplay ? { type: 'open-screen', screen: 'stage' } : { type: 'fill-screen', on: true },
      );
  }
  return (
    <>
      <button type="button" class="primary start" onClick={show}>
        Show the stage
      </button>
      {!ownDisplay && (
        <span class="soft">
          <kbd>{displays ? fillKeyOn(navigator.platform) : 'Esc'}</kbd> comes back here
        </span>
      )}
      <div ref={frame} class="full-stage">
        {filled && address && (
          <iframe title="The stage" allow="autoplay" src={`/stage${new URL(address).search}`} />
        )}
      </div>
    </>
  );
}
