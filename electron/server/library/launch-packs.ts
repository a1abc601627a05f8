import { basename } from 'node:path';
import type { Pack } from '../../../media/library/pack.ts';
import { describeProblem } from '../../../show/wire/library.ts';

const ERRORS_TOLD = 20;

/** Reads the `--pack` files. An error in one stops the launch, since the show would not be the one intended. */
export async function launchPacks(paths: string[]): Promise<Pack[]> {
  const packs: Pack[] = [];
  for (const path of paths) {
    const { readWordFile } = await import('../../../media/library/read-word-file.ts');
    const { readReviewed } = await import('../../../media/library/read-reviewed.ts');
    // Nobody is shown the warnings here, so the review is not made.
    const { items, errors, language } = await readReviewed((_, options) =>
      readWordFile(path, undefined, options),
    );
    if (errors.length) {
      const lines = errors.slice(0, ERRORS_TOLD).map((error) => `${path}: ${describeProblem(error)}`);
      if (errors.length > ERRORS_TOLD) lines.push('There are more errors: "watchword check" lists them.');
      throw new Error(lines.join('\n'));
    }
    packs.push({ id: `launch-${packs.length + 1}`, name: basename(path), origin: 'launch', language, items });
  }
  return packs;
}
