import { useState } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import { isDark } from '../../show/stage/images/decoding.ts';
import type { Say } from '../../show/wire/catalogue.ts';
import type { Look } from '../../show/wire/look.ts';
import { useFeed } from '../ui/hooks.ts';
import { messages } from './messages.ts';
import './brand.css';

const SAMPLE = 32;

function looksDark(image: HTMLImageElement): boolean {
  const pen = Object.assign(document.createElement('canvas'), { width: SAMPLE, height: SAMPLE }).getContext(
    '2d',
  );
  pen?.drawImage(image, 0, 0, SAMPLE, SAMPLE);
  return isDark(pen?.getImageData(0, 0, SAMPLE, SAMPLE).data ?? []);
}

/** It stays out of sight until it has loaded, and for good if it cannot. */
function Logo({ address, backing }: { address: string; backing?: Look['logoBacking'] }) {
  const [dark, setDark] = useState<boolean | null>(null);
  return (
    <img
      class={backing === 'always' || (backing === 'auto' && dark) ? 'backed' : 'bare'}
      src={address}
      alt=""
      hidden={dark === null}
      onLoad={(event) => setDark(looksDark(event.currentTarget))}
    />
  );
}

/** The show's logo and title. */
export function Brand({ link, say }: { link: Link; say: Say }) {
  const { title, logo, logoBacking } = useFeed(link, 'brand') ?? {};
  return (
    <span class="brand">
      {logo && <Logo key={logo} address={link.fileUrl(logo)} backing={logoBacking} />}
      <span>{title ?? say(messages.brand())}</span>
    </span>
  );
}
