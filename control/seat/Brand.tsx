import { useState } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import { isDark } from '../../show/stage/images/decoding.ts';
import type { Say } from '../../show/wire/catalogue.ts';
import { useFeed } from '../ui/hooks.ts';
import { messages } from './messages.ts';
import './brand.css';

const SAMPLE = 32;

function needsBacking(image: HTMLImageElement): boolean {
  const pen = Object.assign(document.createElement('canvas'), { width: SAMPLE, height: SAMPLE }).getContext(
    '2d',
  );
  pen?.drawImage(image, 0, 0, SAMPLE, SAMPLE);
  return isDark(pen?.getImageData(0, 0, SAMPLE, SAMPLE).data ?? []);
}

/** It stays out of sight until it has loaded, and for good if it cannot. */
function Logo({ address }: { address: string }) {
  const [look, setLook] = useState<'bare' | 'backed' | null>(null);
  return (
    <img
      class={look ?? ''}
      src={address}
      alt=""
      hidden={!look}
      onLoad={(event) => setLook(needsBacking(event.currentTarget) ? 'backed' : 'bare')}
    />
  );
}

/** The show's logo and title. */
export function Brand({ link, say }: { link: Link; say: Say }) {
  const { title, logo } = useFeed(link, 'brand') ?? {};
  return (
    <span class="brand">
      {logo && <Logo key={logo} address={link.fileUrl(logo)} />}
      <span>{title ?? say(messages.brand())}</span>
    </span>
  );
}
