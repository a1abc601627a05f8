import { statSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { LIMITS, type MediaPath, NO_PRODUCTION, type Production } from '../../../show/wire/production.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { Parts } from '../parts.ts';
import type { Batch } from '../storage/batch.ts';
import { digestOfFile } from '../storage/files.ts';
import type { Store } from '../storage/store.ts';
import { takingTurns } from '../turns.ts';
import { type Edit, nameOfSlide } from './edits.ts';
import { productionSchema } from './schema.ts';
import { filesOf, MATERIAL_STORE, mapFiles, pathFor, type StoredMaterial, storedFile } from './store.ts';

type Fault = 'missing' | 'damaged';

/** The sizes of files that are not yet in their places. */
export type NewFiles = ReadonlyMap<MediaPath, number>;

/** The producer's material. It is opened before the show, whose script and running order read it. */
export class ProducerMaterial {
  /** As the screens are told it: every slide has a name, and a file that cannot be used is null. */
  production: Production = NO_PRODUCTION;
  onChange = () => {};

  private readonly inTurn = takingTurns();
  private readonly store: Store<StoredMaterial>;
  /** What was found of each file, and its size and time of change when it was looked at. */
  private readonly findings = new Map<MediaPath, { stamp: string; fault: Fault | null }>();

  constructor(private readonly parts: Parts<'data' | 'store'>) {
    this.store = parts.store('production', MATERIAL_STORE);
    this.changed();
  }

  get stored(): StoredMaterial {
    return this.store.value;
  }

  /** A sentence for each file in use that cannot be. */
  get faults(): string[] {
    return [...filesOf(this.stored.production)].flatMap(([path, owner]) => {
      const fault = this.findings.get(path)?.fault;
      return fault ? `${owner} is ${fault}.` : [];
    });
  }

  locate(path: MediaPath): string {
    return this.parts.data.locate(storedFile(path));
  }

  change(edit: Edit): void {
    this.store.set(this.withinLimits(edit(this.stored), new Map()));
    this.changed();
  }

  /** Makes an edit part of the change that puts its files in place. */
  changeWith(batch: Batch, edit: Edit, files: NewFiles): void {
    batch.set(this.store, (stored) => this.withinLimits(edit(stored), files));
    batch.after(() => {
      for (const path of files.keys()) this.findings.delete(path);
      this.changed();
    });
  }

  /** Looks at every file in use. One is hashed again only when it has changed. */
  inspect(): Promise<void> {
    return this.inTurn(() => this.inspectEach());
  }

  private async inspectEach(): Promise<void> {
    for (const path of filesOf(this.stored.production).keys()) {
      const stamp = await stat(this.locate(path)).then(
        ({ size, ctimeMs }) => `${size} ${ctimeMs}`,
        () => '',
      );
      const before = this.findings.get(path);
      if (before?.stamp === stamp) continue;
      const digest = stamp && (await digestOfFile(this.locate(path)).catch(() => null));
      const whole = digest && path.startsWith(pathFor(digest, ''));
      const fault = whole ? null : digest ? 'damaged' : 'missing';
      // A file that could not be read may only have been held for a moment, so it gets another look.
      this.findings.set(path, { stamp: digest === null ? 'unread' : stamp, fault });
      if (fault !== (before?.fault ?? null)) this.changed();
    }
  }

  private withinLimits(next: StoredMaterial, arriving: NewFiles): StoredMaterial {
    const [issue] = productionSchema.safeParse(next.production).error?.issues ?? [];
    if (issue) throw new Refusal(409, issue.message);
    const [files, had] = [[...filesOf(next.production).keys()], filesOf(this.stored.production)];
    if (files.every((path) => had.has(path))) return next;
    const sizeOf = (path: MediaPath) =>
      arriving.get(path) ?? statSync(this.locate(path), { throwIfNoEntry: false })?.size ?? 0;
    const megabytes = Math.ceil(files.reduce((sum, path) => sum + sizeOf(path), 0) / 1e6);
    if (megabytes <= LIMITS.allMB) return next;
    throw new Refusal(
      413,
      `The pictures and videos would come to ${megabytes} MB, and a show can hold ${LIMITS.allMB} MB. Remove one, or use a smaller copy.`,
    );
  }

  private changed(): void {
    const { production } = this.stored;
    const slides = production.slides.map((slide) => ({ ...slide, name: nameOfSlide(slide) }));
    this.production = mapFiles({ ...production, slides }, (path) =>
      this.findings.get(path)?.fault ? null : path,
    );
    this.onChange();
  }
}
