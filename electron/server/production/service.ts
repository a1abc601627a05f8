import type { Parts } from '../parts.ts';
import type { ShowFileSection } from '../show-file/section.ts';
import type { ProducerMaterial } from './material.ts';

export async function productionService(
  parts: Parts<'feed'>,
  material: ProducerMaterial,
): Promise<ShowFileSection[]> {
  parts.feed('production', material.production, ['host', 'stage', 'stream']);
  return [];
}
