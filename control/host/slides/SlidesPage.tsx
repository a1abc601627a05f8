import { useRef, useState } from 'preact/hooks';
import { LIMITS, type Slide } from '../../../show/wire/production.ts';
import { messageOf } from '../../../show/wire/refusal.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { useFeed } from '../../ui/hooks.ts';
import { Card, Problem } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import { BringBack } from './BringBack.tsx';
import { useOrders } from './material.ts';
import { SlideEditor } from './SlideEditor.tsx';
import { SlideList } from './SlideList.tsx';
import { kindOf, PICTURE_FILES, upload, VIDEO_FILES } from './upload.ts';
import './material.css';

const MADE_HERE: [Slide['kind'], string][] = [
  ['text', 'Text'],
  ['walk-in', 'Walk-in loop'],
  ['interval', 'Interval'],
  ['sponsors', 'Sponsors'],
];

/** "Slide2" comes before "Slide10", as it did in the presentation. */
const byName = (one: File, other: File) => one.name.localeCompare(other.name, 'en', { numeric: true });

export function SlidesPage({ link, view }: PageProps) {
  const production = useFeed(link, 'production');
  const [chosen, choose] = useState<string>();
  const place = useRef(0);
  const [adding, setAdding] = useState('');
  const { problem, attempt } = useOrders(link);
  if (!production) return null;
  const props = { link, view, production };
  const { slides } = production;
  // When the chosen slide is removed, its neighbour takes its place.
  const slide = slides.find(({ id }) => id === chosen) ?? slides[place.current] ?? slides.at(-1);
  place.current = slide ? slides.indexOf(slide) : 0;

  const add = (kind: Slide['kind']) =>
    attempt(async () => choose((await link.send<{ id: string }>({ type: 'add-slide', kind })).id));

  const addFiles = (files: File[]) =>
    attempt(async () => {
      const refusals: string[] = [];
      for (const [i, file] of files.toSorted(byName).entries()) {
        setAdding(`Adding "${file.name}"${files.length > 1 ? `, ${i + 1} of ${files.length}` : ''}…`);
        await upload(link, kindOf(file), file).then(
          ({ id }) => choose(id),
          (error) => refusals.push(messageOf(error)),
        );
      }
      setAdding('');
      if (refusals.length) throw new Error(refusals.join('\n'));
    });

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the buttons do all that dropping does
    <div
      class="slides"
      onDragOver={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
      onDrop={(event) => {
        const files = [...(event.dataTransfer?.files ?? [])];
        if (!files.length) return;
        event.preventDefault();
        void addFiles(files);
      }}
    >
      <div class="stack">
        <Card title="Slides">
          <fieldset class="line material-group">
            <legend class="unseen">Add a slide</legend>
            <FileButton
              label="+ Pictures or videos…"
              accept={`${PICTURE_FILES},${VIDEO_FILES}`}
              multiple
              onFiles={addFiles}
            />
            {MADE_HERE.map(([kind, label]) => (
              <button key={kind} type="button" onClick={() => add(kind)}>
                + {label}
              </button>
            ))}
          </fieldset>
          {adding && <p role="status">{adding}</p>}
          <Problem text={problem} />
          <SlideList {...props} chosen={slide?.id} choose={choose} />
          <p class="soft">
            You can drop files here: PNG, JPEG or WebP up to {LIMITS.pictureMB} MB, and MP4, MOV or WebM up to{' '}
            {LIMITS.videoMB} MB. From PowerPoint, export the slides as pictures.
          </p>
        </Card>
        <BringBack {...props} />
      </div>
      {slide ? (
        <SlideEditor {...props} slide={slide} />
      ) : (
        <Card title="No slides yet">
          <p class="soft">
            A slide can go in the evening's running order, or over the show at any moment. The first nine have
            keys.
          </p>
        </Card>
      )}
    </div>
  );
}
