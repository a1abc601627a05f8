import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Journal } from '../../../show/engine/journal.ts';
import type { Ledger } from '../../../show/engine/journal-format.ts';
import { MemoryArchive } from '../../../show/engine/memory-archive.ts';
import type { World } from '../../../show/engine/prepare.ts';
import { NewerJournal } from '../../../show/engine/replay.ts';
import { Show } from '../../../show/engine/show.ts';
import { KINDS } from '../../../show/games/material.ts';
import type { Queues } from '../../../show/wire/material.ts';
import { JournalFiles } from '../storage/journal-files.ts';
import type { Saving } from '../storage/saving.ts';

/** The real show, and the rehearsal that can stand in for it. Each has a journal of its own. */
export class Shows {
  readonly real: Show;
  private rehearsal: Show | null = null;
  private readonly rehearsalFolder: string;

  constructor(
    dataDir: string,
    private readonly world: World,
    private readonly saving: Saving,
  ) {
    this.real = new Show(this.openJournal(join(dataDir, 'journal')), world);
    this.rehearsalFolder = join(dataDir, 'rehearsal');
    // The folder is there for exactly as long as a rehearsal is on.
    if (existsSync(this.rehearsalFolder))
      this.rehearsal = this.rehearsalOf(this.openJournal(this.rehearsalFolder, this.real.state.ledger));
  }

  get current(): Show {
    return this.rehearsal ?? this.real;
  }

  get rehearsing(): boolean {
    return this.rehearsal !== null;
  }

  /** A rehearsal starts from a copy of the real pots and champion. One that is not `kept` ends with the process. */
  rehearse(kept: boolean): void {
    this.endRehearsal();
    if (this.real.clockView?.running) this.real.pause();
    const archive = kept ? new JournalFiles(this.rehearsalFolder, this.saving) : new MemoryArchive();
    this.rehearsal = this.rehearsalOf(new Journal(archive, this.real.state.ledger));
    this.rehearsal.journal.write({ t: 'revision', revision: this.real.journal.revision + 1 });
  }

  endRehearsal(): void {
    if (!this.rehearsal) return;
    this.real.journal.write({ t: 'revision', revision: this.rehearsal.journal.revision + 1 });
    this.rehearsal = null;
    this.saving.attempt(this.rehearsalFolder, () =>
      rmSync(this.rehearsalFolder, { recursive: true, force: true }),
    );
  }

  /** It deals from the far end of each queue, so that it does not give away tonight's words. */
  private rehearsalOf(journal: Journal): Show {
    const queues = () =>
      Object.fromEntries(
        KINDS.map((kind) => [kind, this.world.queues()[kind].toReversed()]),
      ) as unknown as Queues;
    return new Show(journal, { ...this.world, queues });
  }

  private openJournal(folder: string, opening?: Ledger): Journal {
    try {
      return new Journal(new JournalFiles(folder, this.saving), opening);
    } catch (error) {
      if (!(error instanceof NewerJournal)) throw error;
      this.saving.leaveUntouched('journal');
      return new Journal(new MemoryArchive(), opening);
    }
  }
}
