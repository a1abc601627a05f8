import type { Parts } from '../parts.ts';
import type { ShowFileSection } from '../show-file/section.ts';
import { addMaterialCommands } from './commands.ts';
import type { ProducerMaterial } from './material.ts';

export async function productionService(
  parts: Parts<'command' | 'feed' | 'refresh' | 'route' | 'show'>,
  material: ProducerMaterial,
): Promise<ShowFileSection[]> {
  function publish(): void {
    parts.feed('production', material.production, ['host', 'stage', 'stream']);
    parts.feed(
      'earlier-material',
      material.stored.earlier.map(({ id, label }) => ({ id, label })),
    );
  }
  material.onChange = () => {
    publish();
    parts.refresh();
  };
  addMaterialCommands(parts, material);
  parts.route({ path: '/api/production', run: () => material.production });
  publish();
  return [];
}
