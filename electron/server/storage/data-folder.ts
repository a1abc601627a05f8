import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '../../../show/wire/refusal.ts';
import { Batch } from './batch.ts';
import { CommitRecord, type JournalStep } from './commit-record.ts';
import { codeOf } from './files.ts';
import { isHeldOpen, whileHeld } from './held-files.ts';
import { clearLeftovers } from './leftovers.ts';
import { causeOf, type Saving } from './saving.ts';
import { openStore, type Store, type StoreSpec } from './store.ts';

/** Everything that is kept but the journal. Files are named relative to the folder, with forward slashes. */
export class DataFolder {
  private readonly record: CommitRecord;
  private busy: Promise<unknown> = Promise.resolve();

  /** Finishes the change that a crash cut short, if there is one, and clears its leftovers. */
  constructor(
    readonly path: string,
    readonly saving: Saving,
  ) {
    this.record = new CommitRecord(path, saving);
    const needed = this.record.waiting.map(({ from }) => from);
    if (!this.record.barred) clearLeftovers(path, needed);
  }

  store<T>(name: string, spec: StoreSpec<T>): Store<T> {
    return openStore(this, name, spec);
  }

  /** Where to read a file: in its draft, if the disk failed before that took the file's name. */
  locate(file: string): string {
    return join(this.path, this.record.waiting.find(({ to }) => to === file)?.from ?? file);
  }

  /** The names in a folder, in order, as they are once every commit is finished. Throws if it cannot be read. */
  async list(folder: string): Promise<string[]> {
    const found = await readdir(join(this.path, folder)).catch((error) => {
      if (codeOf(error) === 'ENOENT') return [];
      throw error;
    });
    const names = new Set(found);
    for (const { from, to } of this.record.waiting) {
      if (dirname(from) === folder) names.delete(basename(from));
      if (dirname(to) === folder) names.add(basename(to));
    }
    return [...names].sort();
  }

  /** Throws if a write would be undone by a commit that cannot be finished yet. */
  beforeWrite(): void {
    this.record.finishMoves();
  }

  /**
   * Makes the change that `plan` gathers, whole or not at all. Changes are planned and made one at a time.
   * If the disk fails, the refusal says `failure` and then the cause.
   */
  change(failure: string, plan: (batch: Batch) => Promise<void> | void): Promise<void> {
    const done = this.busy.then(async () => {
      for (const effect of await this.commit(failure, plan)) effect();
    });
    this.busy = done.catch(() => {});
    return done;
  }

  /** Hands over the journal's part of a change that a crash cut short. Call it before anything is served. */
  resume(send: (step: JournalStep) => void): void {
    this.record.resume(send);
  }

  async close(): Promise<void> {
    await this.busy;
    this.saving.close();
  }

  private async commit(failure: string, plan: (batch: Batch) => Promise<void> | void) {
    const batch = new Batch(this.path);
    try {
      await plan(batch);
      const commit = () => {
        this.saving.retry();
        return batch.commit(this.record, this.saving);
      };
      return await whileHeld(
        commit,
        (error) => isHeldOpen(error) || (!(error instanceof Refusal) && this.saving.heldUp),
      );
    } catch (error) {
      await batch.abandon();
      throw error instanceof Refusal ? error : new Refusal(409, `${failure}: ${causeOf(error)}.`);
    }
  }
}
