import type { Supply } from '../../../show/engine/deal.ts';
import { type Archive, MemoryArchive } from '../../../show/engine/journal/archive.ts';
import { Journal } from '../../../show/engine/journal/journal.ts';
import { Dealer } from '../../../show/evening/dealer.ts';
import { Interruption } from '../../../show/evening/interruption.ts';
import type { World } from '../../../show/evening/prepare.ts';
import { Show } from '../../../show/evening/show.ts';
import { showJournal } from '../../../show/evening/state.ts';
import { INTERRUPTING_GAME } from '../../../show/games/definitions.ts';
import { JournalFolder } from '../storage/journal-folder.ts';
import { openJournal } from '../storage/open-journal.ts';
import type { Saving } from '../storage/saving.ts';

/** The real show, and the rehearsal that can stand in for it. Each has a journal of its own. */
export class Shows {
  readonly real: Show;
  private rehearsal: Show | null = null;
  private readonly rehearsalFolder: JournalFolder;

  constructor(
    dataDir: string,
    private readonly world: World,
    private readonly practice: () => Supply,
    private readonly saving: Saving,
    buzzerSettings: unknown,
  ) {
    const game = INTERRUPTING_GAME;
    const journal = openJournal(
      new JournalFolder(dataDir, 'journal', 'journal'),
      saving,
      (archive) => new Journal(archive, showJournal()),
    );
    const interruption = openJournal(
      new JournalFolder(dataDir, game.id),
      saving,
      (archive) => new Interruption(game, archive, game.initial(buzzerSettings)),
    );
    this.real = new Show(journal, interruption, world);
    this.rehearsalFolder = new JournalFolder(dataDir, 'rehearsal');
    // The folder is there for exactly as long as a rehearsal is on.
    if (this.rehearsalFolder.exists) this.rehearsal = this.keptRehearsal();

    const { record, table } = this.current.state;
    if (record?.outcome === 'playing' && !table) {
      saving.tell(
        'cannot-play-on',
        'The game that was on cannot be played on, because its rules have changed or part of it was lost. Its score and winnings stand in Results. Start a new game.',
      );
    }
  }

  get current(): Show {
    return this.rehearsal ?? this.real;
  }

  get rehearsing(): boolean {
    return this.rehearsal !== null;
  }

  /** Reads the older games, which a launch does not wait for, so that any damage is told of. */
  async check(): Promise<void> {
    await this.real.journal.check();
    await this.real.interruption.journal.check();
  }

  /** A rehearsal starts from a copy of the real pots and champion. One that is not `kept` ends with the process. */
  rehearse(kept: boolean): void {
    this.endRehearsal();
    if (this.real.clockView?.running) this.real.pause();
    // A rehearsal that could not be deleted must not be taken up again.
    const onDisk = kept && !this.rehearsalFolder.exists;
    this.rehearsal = onDisk ? this.keptRehearsal() : this.rehearsalIn(new MemoryArchive());
    this.rehearsal.journal.write({ t: 'revision', revision: this.real.journal.revision + 1 });
  }

  endRehearsal(): void {
    if (!this.rehearsal) return;
    this.real.journal.write({ t: 'revision', revision: this.rehearsal.journal.revision + 1 });
    this.rehearsal = null;
    this.saving.attempt(this.rehearsalFolder.path, () => this.rehearsalFolder.remove());
  }

  private keptRehearsal(): Show {
    return openJournal(this.rehearsalFolder, this.saving, (archive) => this.rehearsalIn(archive));
  }

  /** It deals practice words, so that it gives away none that a real game could deal. */
  private rehearsalIn(archive: Archive): Show {
    const { world, real } = this;
    const ledger = { ...real.state.ledger, tonight: null };
    const journal = new Journal(archive, showJournal({ ledger, record: null }));
    return new Show(journal, real.interruption, { ...world, dealer: new Dealer(this.practice) });
  }
}
