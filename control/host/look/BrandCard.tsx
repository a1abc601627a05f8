import { useEffect, useRef, useState } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import { type ImageRole, MAX_TITLE } from '../../../show/wire/look.ts';
import { useAttempt, useFeed } from '../../ui/hooks.ts';
import { Card, Labelled, Problem } from '../../ui/parts.tsx';
import type { LookProps } from './change.ts';
import { LogoSettings } from './LogoSettings.tsx';

const IMAGES = {
  logo: { label: 'Logo', without: 'Made from the title' },
  background: { label: 'Background', without: "The theme's set" },
};
/** Each new title repaints the stage, so it waits for a gap in the typing. */
const TYPING_MS = 350;

function Title({ look, change }: LookProps) {
  const [draft, setDraft] = useState<string | null>(null);
  const save = () => draft?.trim() && change({ title: draft });
  useEffect(() => {
    const timer = setTimeout(save, TYPING_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  return (
    <Labelled label="Show title">
      <input
        value={draft ?? look.title}
        maxLength={MAX_TITLE}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onBlur={() => {
          save();
          setDraft(null);
        }}
      />
    </Labelled>
  );
}

function ImageRow({ link, image, path }: { link: Link<'host'>; image: ImageRole; path: string | null }) {
  const picker = useRef<HTMLInputElement>(null);
  const { problem, attempt } = useAttempt();
  const earlier = useFeed(link, 'earlier-images')?.[image] ?? [];
  const { label, without } = IMAGES[image];
  async function upload(input: HTMLInputElement) {
    const body = input.files?.[0];
    if (body) await attempt(() => link.api(`/api/look/${image}`, { method: 'POST', body }));
    input.value = '';
  }
  return (
    <>
      <div class="line look-image">
        <b>{label}</b>
        {path ? <img src={link.fileUrl(path)} alt={`Your ${image}`} /> : <span class="soft">{without}</span>}
        <input
          ref={picker}
          hidden
          type="file"
          name={image}
          accept="image/png,image/jpeg,image/webp"
          onChange={(event) => upload(event.currentTarget)}
        />
        <button type="button" aria-label={`Choose a ${image}`} onClick={() => picker.current?.click()}>
          Choose…
        </button>
        <button
          type="button"
          class="quiet"
          aria-label={`Remove the ${image}`}
          disabled={!path}
          onClick={() => attempt(() => link.send({ type: 'remove-image', image }))}
        >
          Remove
        </button>
      </div>
      {earlier.length > 0 && (
        <div class="line look-earlier">
          <span class="soft">Bring back</span>
          {earlier.map(({ name, path }, index) => (
            <button
              key={name}
              type="button"
              onClick={() => attempt(() => link.send({ type: 'use-image', image, name }))}
            >
              <img src={link.fileUrl(path)} alt={`Bring back earlier ${image} ${index + 1}`} />
            </button>
          ))}
        </div>
      )}
      <Problem text={problem} />
    </>
  );
}

export function BrandCard({ link, ...props }: LookProps & { link: Link<'host'> }) {
  const { logo, background } = props.look.images;
  return (
    <Card title="Branding" aside={<span class="soft">PNG, JPEG or WebP</span>}>
      <Title {...props} />
      <ImageRow link={link} image="logo" path={logo} />
      {logo && <LogoSettings {...props} />}
      <ImageRow link={link} image="background" path={background} />
    </Card>
  );
}
