import type { Check, Notice } from '../../../show/wire/feeds.ts';
import { messageOf } from '../../../show/wire/refusal.ts';
import { codeOf } from './files.ts';
import { HELD_MS, isHeldOpen } from './held-files.ts';

const RETRY_MS = 1000;
const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'the disk is full',
  EROFS: 'the disk is read-only',
  EACCES: 'the data folder is read-only',
  EPERM: 'the data folder is read-only',
};
const HELD = 'a file is locked, as a virus scanner or a sync program can leave it';

/** Why a write failed, in the host's words. */
export const causeOf = (error: unknown): string =>
  isHeldOpen(error) ? HELD : (CAUSES[codeOf(error)] ?? messageOf(error));

interface HostNotices {
  raise(id: string, level: Notice['level'], text: string): void;
  clear(id: string): void;
  check(area: 'saving', check: Check): void;
}

/** Keeps trying whatever could not be written, and keeps the host told. The show never waits for it. */
export class Saving {
  /** Called when `saved` has changed. */
  onChange = () => {};
  private readonly failing = new Map<string, { write(): void; cause: string; since: number }>();
  private readonly newer = new Set<string>();
  private readonly unreadable = new Set<string>();
  /** A change has been made to a file that is being left untouched. */
  private dropped = false;
  /** Why no step is being saved, if none is. */
  private journalLeft: string | null = null;
  private readonly timer = setInterval(() => this.retry(), RETRY_MS).unref();

  constructor(
    private readonly notices: HostNotices,
    private readonly folder: string,
  ) {
    this.report();
  }

  get saved(): boolean {
    return !this.dropped && this.whyBehind() === null;
  }

  /** Another program has a file open that is waiting to be written. */
  get heldUp(): boolean {
    return [...this.failing.values()].some(({ cause }) => cause === HELD);
  }

  /** Why the disk lags behind the show, if it does. The write called `except` does not count. */
  whyBehind(except?: string): string | null {
    if (this.journalLeft) return this.journalLeft;
    return [...this.failing].find(([name]) => name !== except)?.[1].cause ?? null;
  }

  /** `write` must be safe to repeat. A later one under the same name replaces it. */
  attempt(name: string, write: () => void): void {
    const before = this.saved;
    try {
      write();
      if (!this.failing.delete(name)) return;
    } catch (error) {
      const since = this.failing.get(name)?.since ?? performance.now();
      this.failing.set(name, { write, cause: causeOf(error), since });
    }
    this.report();
    if (before !== this.saved) queueMicrotask(() => this.onChange());
  }

  retry(): void {
    for (const [name, { write }] of [...this.failing]) this.attempt(name, write);
  }

  /** Says that a newer Watchword wrote this, so that it is being left as it is. */
  leaveUntouched(name: string): void {
    this.newer.add(name);
    this.report();
  }

  /** Says that this file is there but cannot be read, so that it is being left as it is. */
  leaveUnread(file: string): void {
    this.unreadable.add(file);
    this.report();
  }

  /** Says that a journal is being left as it is, so that its steps are not saved. */
  leaveJournal(name: string, why: 'newer' | 'unreadable'): void {
    this.journalLeft = why === 'newer' ? 'a newer Watchword saved the journal' : 'the journal cannot be read';
    this[why].add(name);
    this.report();
  }

  /** Records that a change will never be saved, because its file is being left as it is. */
  dropChange(): void {
    if (this.saved) queueMicrotask(() => this.onChange());
    this.dropped = true;
  }

  tellDamaged(name: string, keptAs: string): void {
    const text = `The ${name} file was damaged. What could be read has been recovered: check it before you go on. The original is kept as ${keptAs}.`;
    this.tell(`damaged-${name}`, text);
  }

  tell(id: string, warning: string): void {
    this.notices.raise(id, 'warning', warning);
  }

  close(): void {
    clearInterval(this.timer);
    this.onChange = () => {};
    this.retry();
  }

  private troubles(): { text: string; remedy: string }[] {
    const troubles = [];
    if (this.newer.size) {
      troubles.push({
        text: `A newer Watchword saved this data (${[...this.newer].join(', ')}). It is left untouched, and changes to it will not be kept.`,
        remedy: 'Update Watchword, or start it with another --data folder.',
      });
    }
    if (this.unreadable.size) {
      troubles.push({
        text: `This data cannot be read (${[...this.unreadable].join(', ')}). It is left untouched, and changes to it will not be kept.`,
        remedy: `Make it readable or move it out of ${this.folder}, and start Watchword again.`,
      });
    }
    const failure = [...this.failing.values()].find(
      ({ cause, since }) => cause !== HELD || performance.now() - since >= HELD_MS,
    );
    if (failure) {
      const cure =
        failure.cause === HELD
          ? `Close whatever is using ${this.folder}, see that no file there is read-only`
          : `Free some space or make ${this.folder} writable`;
      troubles.push({
        text: `Not saving: ${failure.cause}. The show goes on, and saving will catch up when it can.`,
        remedy: `${cure}, and keep Watchword open until this clears.`,
      });
    }
    return troubles;
  }

  private report(): void {
    const troubles = this.troubles();
    const [first] = troubles;
    this.notices.check(
      'saving',
      first ? { ok: false, ...first } : { ok: true, text: `Every ruling is saved in ${this.folder}` },
    );
    const told = troubles.map(({ text, remedy }) => `${text} ${remedy}`).join(' ');
    if (told) this.notices.raise('saving', 'fault', told);
    else this.notices.clear('saving');
  }
}
