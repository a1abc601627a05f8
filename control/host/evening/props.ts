import type { EveningFeed } from '../../../show/wire/evening.ts';
import type { PageProps } from '../page.ts';

export interface EveningProps extends PageProps {
  evening: EveningFeed;
}
