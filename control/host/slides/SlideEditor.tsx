import { LIMITS, type Slide } from '../../../show/wire/production.ts';
import { useFeed } from '../../ui/hooks.ts';
import { Card, Problem } from '../../ui/parts.tsx';
import { Field } from './Field.tsx';
import { type MaterialProps, useOrders } from './material.ts';
import { SlideFields } from './SlideFields.tsx';

type SlideProps = MaterialProps & { slide: Slide };

/** The real stage page, small, with a scene of its own that the room never gets. */
function Preview({ link, slide }: SlideProps) {
  const address = useFeed(link, 'addresses')?.screens.stage;
  const scene = encodeURIComponent(JSON.stringify({ kind: 'slide', id: slide.id, since: 0, shownMs: 0 }));
  const video = slide.kind === 'video' && slide.video;
  return (
    <div class="slide-preview">
      {address && <iframe title="Preview of the slide" inert src={`${address}&preview=1&sample#${scene}`} />}
      {/* This window may be the one that the room hears. */}
      {video && (
        <video key={video} src={link.fileUrl(video)} controls muted aria-label="Preview of the video" />
      )}
    </div>
  );
}

export function SlideEditor(props: SlideProps) {
  const { link, production, slide } = props;
  const { id } = slide;
  const isUp = useFeed(link, 'slide-up')?.id === id;
  const { problem, order } = useOrders(link);
  const place = production.slides.indexOf(slide);
  const move = (label: string, sign: string, to: number) => (
    <button
      type="button"
      data-repeats
      aria-label={label}
      title={label}
      disabled={!production.slides[to]}
      onClick={() => order({ type: 'move-slide', id, to })}
    >
      {sign}
    </button>
  );
  const tools = (
    <div class="line">
      {move('Move up', '↑', place - 1)}
      {move('Move down', '↓', place + 1)}
      <button type="button" class="danger" onClick={() => order({ type: 'remove-slide', id })}>
        Remove
      </button>
    </div>
  );
  return (
    <Card title={isUp ? 'On stage now' : 'Preview, for you alone'} aside={tools}>
      <Problem text={problem} />
      <Preview {...props} />
      <div key={id} class="stack">
        <SlideFields {...props} />
        <Field
          label="Name, in your lists"
          value={slide.name}
          limit={LIMITS.name}
          save={(name) => link.send({ type: 'edit-slide', id, name })}
        />
      </div>
    </Card>
  );
}
