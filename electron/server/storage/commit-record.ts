import { existsSync, rmSync } from 'node:fs';
import { basename, dirname, isAbsolute, join } from 'node:path';
import * as z from 'zod';
import { type Migrations, migrate, NewerVersion, versionOf } from '../../../show/wire/migrations.ts';
import { asideName, bytesIfThere, codeOf, discard, moveFile, syncFolder, writeWhole } from './files.ts';
import type { Saving } from './saving.ts';

const NAME = 'commit';
const FILE = `${NAME}.json`;
const MIGRATIONS: Migrations = [];

const inFolder = z.string().refine((file) => !isAbsolute(file) && !file.split(/[\\/]/).includes('..'));
const commitSchema = z.object({
  moves: z.array(z.object({ from: inFolder, to: inFolder })),
  /** Files that nothing needs once the moves are made. */
  unused: z.array(inFolder),
  /** The journal's part: a command, and the revision that it follows. */
  step: z.object({ revision: z.int(), command: z.looseObject({ type: z.string() }) }).optional(),
});

/** What is left of a change once its drafts are on disk. Paths are relative to the data folder. */
export type Commit = z.infer<typeof commitSchema>;
export type JournalStep = NonNullable<Commit['step']>;

/**
 * Makes a change to several files all or nothing. Until `commit.json` is written, nothing has changed. From then
 * on the change is finished whatever happens: at once, when the disk recovers, or at the next launch.
 */
export class CommitRecord {
  /** Why the record found at launch must be left as it is, and its drafts with it. */
  barred: string | null = null;
  private moves: Commit['moves'] = [];
  private unused: string[] = [];
  /** The record on disk, with the step that it has yet to send. */
  private written: { step?: JournalStep; unsent: boolean } | null = null;
  private readonly unsynced = new Set<string>();
  private readonly path: string;

  constructor(
    private readonly folder: string,
    private readonly saving: Saving,
  ) {
    this.path = join(folder, FILE);
    const found = this.read();
    if (!found) return;
    [this.moves, this.unused] = [found.moves, found.unused];
    this.written = { step: found.step, unsent: Boolean(found.step) };
    this.keepFinishing();
  }

  /** The moves still to be made. There are none unless the disk has failed part of the way through. */
  get waiting(): Commit['moves'] {
    return this.moves.filter(({ from }) => existsSync(join(this.folder, from)));
  }

  /** Throws, with nothing changed, or returns with the change certain. `send` may refuse by throwing. */
  commit(commit: Commit, send?: () => void): void {
    const { moves, unused, step } = commit;
    // One rename is all or nothing by itself.
    const recorded = moves.length > 1 || Boolean(step);
    try {
      if (recorded)
        writeWhole(this.path, `${JSON.stringify({ version: versionOf(MIGRATIONS), value: commit })}\n`);
      if (send) send();
      else if (moves[0]) this.move(moves[0]);
    } catch (error) {
      if (recorded) discard(this.path);
      throw error;
    }
    [this.moves, this.unused] = [moves, unused];
    this.written = recorded ? { step, unsent: false } : null;
    this.keepFinishing();
  }

  /** Hands over the step of a change that was found unfinished at launch. */
  resume(send: (step: JournalStep) => void): void {
    if (!this.written?.step || !this.written.unsent) return;
    send(this.written.step);
    this.written.unsent = false;
    this.keepFinishing();
  }

  /** Throws if the moves cannot be made yet. A file that is written before them would be replaced by them. */
  finishMoves(): void {
    for (const move of this.moves) this.move(move);
    for (const folder of this.unsynced) syncFolder(folder);
    this.unsynced.clear();
    this.moves = [];
    for (const file of this.unused.splice(0)) discard(join(this.folder, file));
  }

  /** Throws if the last change cannot be finished yet. */
  finish(): void {
    this.finishMoves();
    if (!this.written || this.written.unsent) return;
    // The record is the only lasting copy of its step until the journal has caught up.
    const behind = this.written.step && this.saving.whyBehind(NAME);
    if (behind) throw new Error(behind);
    rmSync(this.path, { force: true });
    syncFolder(this.folder);
    this.written = null;
  }

  private keepFinishing(): void {
    this.saving.attempt(NAME, () => this.finish());
  }

  private move({ from, to }: Commit['moves'][number]): void {
    const [source, target] = [join(this.folder, from), join(this.folder, to)];
    try {
      moveFile(source, target);
    } catch (error) {
      // A file that has gone was moved by an earlier try.
      if (codeOf(error) !== 'ENOENT' || existsSync(source)) throw error;
    }
    this.unsynced.add(dirname(target));
  }

  private read(): Commit | null {
    let bytes: Buffer | null = null;
    try {
      bytes = bytesIfThere(this.path);
      if (!bytes) return null;
      const { version, value } = JSON.parse(bytes.toString());
      return commitSchema.parse(migrate(MIGRATIONS, version, value));
    } catch (error) {
      if (error instanceof NewerVersion) {
        this.barred = `${FILE} ${error.message}`;
        this.saving.leaveUntouched(NAME);
      } else if (!bytes) {
        this.barred = `${FILE} cannot be read`;
        this.saving.leaveUnread(FILE);
      } else {
        const aside = asideName(this.path);
        this.saving.tellDamaged(NAME, basename(aside));
        this.saving.attempt(FILE, () => moveFile(this.path, aside));
      }
      return null;
    }
  }
}
