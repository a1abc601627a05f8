import { useState } from 'preact/hooks';
import { canLoop, LIMITS, type Slide, type SlideOf } from '../../../show/wire/production.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { useAttempt } from '../../ui/hooks.ts';
import { Problem, Switch } from '../../ui/parts.tsx';
import { Field } from './Field.tsx';
import { type MaterialProps, useOrders } from './material.ts';
import { PICTURE_FILES, upload, VIDEO_FILES } from './upload.ts';

function AnotherFile({ link, slide }: MaterialProps & { slide: SlideOf<'picture' | 'video'> }) {
  const { problem, attempt } = useAttempt();
  const [busy, setBusy] = useState(false);
  async function take([file]: File[]) {
    if (!file) return;
    setBusy(true);
    await attempt(() => upload(link, slide.kind, file, { slide: slide.id }));
    setBusy(false);
  }
  return (
    <>
      <div class="line">
        <FileButton
          label={`Choose another ${slide.kind}…`}
          accept={slide.kind === 'video' ? VIDEO_FILES : PICTURE_FILES}
          onFiles={take}
        />
        {busy && <span role="status">Adding…</span>}
      </div>
      <Problem text={problem} />
    </>
  );
}

function Repeat({ link, slide }: MaterialProps & { slide: SlideOf<'video'> }) {
  const { problem, order } = useOrders(link);
  return (
    <>
      <Switch
        label="Repeat until I go on"
        on={slide.repeat ?? false}
        onChange={(repeat) => order({ type: 'edit-slide', id: slide.id, repeat })}
      />
      <Problem text={problem} />
      <p class="soft">
        Its sound follows the Music fader.{!slide.repeat && ' When it ends, the show moves on.'}
      </p>
    </>
  );
}

function LoopChoice({ link, production, slide }: MaterialProps & { slide: SlideOf<'walk-in'> }) {
  const { problem, order } = useOrders(link);
  const offered = production.slides.filter(canLoop);
  const isIn = (id: string) => slide.slides.includes(id);
  function change(changed: string, on: boolean) {
    const slides = offered.map(({ id }) => id).filter((id) => (id === changed ? on : isIn(id)));
    void order({ type: 'edit-slide', id: slide.id, slides });
  }
  return (
    <fieldset class="stack material-group">
      <legend class="soft">
        {offered.some(({ id }) => isIn(id))
          ? 'It shows the title, and then these in turn.'
          : 'It shows the title and the sponsors, unless you choose text, picture or sponsors slides.'}
      </legend>
      <Problem text={problem} />
      {offered.map(({ id, name }) => (
        <Switch key={id} label={name} on={isIn(id)} onChange={(on) => change(id, on)} />
      ))}
    </fieldset>
  );
}

/** The boxes that a slide has, by its kind. */
export function SlideFields({ slide, ...props }: MaterialProps & { slide: Slide }) {
  const saving =
    (field: string, read: (typed: string) => unknown = String) =>
    (typed: string) =>
      props.link.send({ type: 'edit-slide', id: slide.id, [field]: read(typed) });
  const heading = (value: string, placeholder?: string) => (
    <Field
      label="Heading"
      value={value}
      focused={slide.kind === 'text' && !slide.heading && !slide.text}
      placeholder={placeholder}
      limit={LIMITS.heading}
      save={saving('heading')}
    />
  );
  const words = (value: string) => (
    <Field
      label={`Words, up to ${LIMITS.textLines} lines`}
      value={value}
      rows={3}
      limit={LIMITS.text}
      save={saving('text')}
    />
  );
  switch (slide.kind) {
    case 'text':
      return (
        <>
          {heading(slide.heading)}
          {words(slide.text)}
        </>
      );
    case 'picture':
      return (
        <>
          <Field label="Caption" value={slide.caption} limit={LIMITS.caption} save={saving('caption')} />
          <AnotherFile {...props} slide={slide} />
        </>
      );
    case 'video':
      return (
        <>
          <Repeat {...props} slide={slide} />
          <AnotherFile {...props} slide={slide} />
        </>
      );
    case 'interval':
      return (
        <>
          <div class="material-pair">
            {heading(slide.heading, 'Interval')}
            <Field
              label="Minutes"
              value={slide.minutes}
              limit={LIMITS.minutes}
              save={saving('minutes', Number)}
            />
          </div>
          {words(slide.text)}
        </>
      );
    case 'walk-in':
      return (
        <>
          <LoopChoice {...props} slide={slide} />
          <Field
            label="Seconds for each"
            value={slide.seconds}
            limit={LIMITS.seconds}
            save={saving('seconds', Number)}
          />
        </>
      );
    case 'sponsors':
      return (
        <>
          {heading(slide.heading, 'With thanks to our sponsors')}
          <p class="soft">
            It shows everyone on the <a href="#sponsors">Sponsors and prizes</a> page.
          </p>
        </>
      );
  }
}
