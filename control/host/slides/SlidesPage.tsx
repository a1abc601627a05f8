import type { PageProps } from '../page.ts';

export function SlidesPage(_: PageProps) {
  return null;
}
