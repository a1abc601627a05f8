import type { PageProps } from '../page.ts';

export function SponsorsPage(_: PageProps) {
  return null;
}
