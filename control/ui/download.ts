import type { Link } from '../../show/client/link.ts';

/** Saves what an `/api` route answers. A plain link could not carry the key. */
export async function download(link: Link, path: string, fileName: string): Promise<void> {
  const url = URL.createObjectURL(await (await link.api(path)).blob());
  Object.assign(document.createElement('a'), { href: url, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
