import { lstatSync } from 'node:fs';
import { rmdir, unlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Commit, CommitRecord, JournalStep } from './commit-record.ts';
import {
  type Content,
  draftName,
  makeFolder,
  syncFolderAsync,
  writeDraft,
  writeDraftAsync,
} from './files.ts';
import type { Saving } from './saving.ts';
import type { Store, StoreDraft } from './store.ts';

interface JournalPart {
  /** Called just before the commit. Throws a `Refusal` if the command would be refused. */
  prepare(): JournalStep;
  send(step: JournalStep): void;
}

/**
 * Gathers a change to the data folder, which is made whole or not at all. Nothing that is asked of it takes
 * effect before the commit. Paths are relative to the data folder.
 */
export class Batch {
  private readonly moves: Commit['moves'] = [];
  private readonly stores: (() => StoreDraft)[] = [];
  private readonly effects: (() => void)[] = [];
  private journal?: JournalPart;
  private readonly drafts: string[] = [];
  /** By file. A commit that is tried again keeps the drafts that have not changed. */
  private readonly storeDrafts = new Map<string, { from: string; text: string }>();
  private readonly newFolders: string[] = [];

  constructor(private readonly folder: string) {}

  async write(file: string, content: Content): Promise<void> {
    const folder = await this.folderFor(file);
    const from = this.newDraft(file);
    this.moves.push({ from, to: file });
    await writeDraftAsync(join(this.folder, from), content);
    await syncFolderAsync(folder);
  }

  /** A file that is not there is no fault. */
  async move(from: string, to: string): Promise<void> {
    await this.folderFor(to);
    this.moves.push({ from, to });
  }

  /** `change` is given the value at the moment of the commit, so that nothing set meanwhile is lost. */
  set<T>(store: Store<T>, change: (value: T) => T): void {
    this.stores.push(() => store.draft(change(store.value)));
  }

  /** Makes one game command part of the change. */
  send(part: JournalPart): void {
    this.journal = part;
  }

  /** Runs once the change is certain, and every store has its new value. */
  after(effect: () => void): void {
    this.effects.push(effect);
  }

  /**
   * Synchronous, so that no command comes between the checks and the change. Returns the effects to run.
   * If it throws, nothing has changed and it may be tried again.
   */
  commit(record: CommitRecord, saving: Saving): (() => void)[] {
    const { journal } = this;
    if (!this.moves.length && !this.stores.length && !journal) return this.effects;
    const step = journal?.prepare();
    // A step can be repeated after a crash only if everything before it is on disk.
    const obstacle = record.barred ?? (step && saving.whyBehind());
    if (obstacle) throw new Error(obstacle);
    record.finish();

    const stores = this.stores.map((draft) => draft());
    const moves = [...this.moves, ...stores.map((store) => ({ from: this.draftOf(store), to: store.file }))];
    for (const { to } of moves) {
      if (lstatSync(join(this.folder, to), { throwIfNoEntry: false })?.isDirectory())
        throw new Error(`${to} is a folder`);
    }
    const unused = stores.flatMap((store) => store.unused);
    record.commit({ moves, unused, step }, step && (() => journal?.send(step)));
    return [...stores.map((store) => store.adopt), ...this.effects];
  }

  /** Leaves the folder as it was. A draft that cannot be deleted goes at the next launch. */
  async abandon(): Promise<void> {
    for (const draft of this.drafts) await unlink(draft).catch(() => {});
    for (const folder of this.newFolders.toReversed()) await rmdir(folder).catch(() => {});
  }

  private async folderFor(file: string): Promise<string> {
    const folder = dirname(join(this.folder, file));
    if (await makeFolder(folder)) this.newFolders.push(folder);
    return folder;
  }

  private draftOf({ file, text }: StoreDraft): string {
    const kept = this.storeDrafts.get(file);
    if (kept?.text === text) return kept.from;
    const from = kept?.from ?? this.newDraft(file);
    this.storeDrafts.delete(file);
    writeDraft(join(this.folder, from), text);
    this.storeDrafts.set(file, { from, text });
    return from;
  }

  private newDraft(file: string): string {
    const draft = draftName(file);
    this.drafts.push(join(this.folder, draft));
    return draft;
  }
}
