import { useEffect, useRef } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import { MATERIAL } from '../../../show/games/material.ts';
import type { Item } from '../../../show/wire/material.ts';
import { useFeed } from '../../ui/hooks.ts';

const shown = (text: string) => text.trim().toUpperCase() || '…';

const sceneOf = ({ kind, answer, words }: Item) =>
  MATERIAL[kind].preview({ answer: shown(answer), words: words.map(shown) });

/** The real stage, in the show's own look, drawing an item that the room has not seen. */
export function BoardPreview({ link, item }: { link: Link; item: Item }) {
  const stage = useFeed(link, 'addresses')?.screens.stage;
  const frame = useRef<HTMLIFrameElement>(null);
  const scene = encodeURIComponent(JSON.stringify(sceneOf(item)));
  useEffect(() => {
    if (!stage) return;
    const { pathname, search } = new URL(stage);
    frame.current?.contentWindow?.location.replace(`${pathname}${search}&preview=1&sample=titles#${scene}`);
  }, [stage, scene]);
  return <iframe ref={frame} class="words-board" title="Preview on the board" tabIndex={-1} />;
}
