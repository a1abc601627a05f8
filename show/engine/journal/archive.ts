import type { Mark } from './format.ts';

/** Where a journal's numbered files are kept. Writing never throws: a failing disk is the archive's to handle. */
export interface Archive {
  /** The highest number in use, or -1. */
  readonly lastId: number;
  /** Where the last write before this launch ended, if that is known. */
  readonly lastWritten: Mark | null;
  has(id: number): boolean;
  /** Empty for a file that is not there. Throws if it cannot be read. */
  read(id: number): string;
  readLater(id: number): Promise<string>;
  /** Returns once the text is on disk, if the disk works. A new file appears whole or not at all. */
  append(end: Mark, text: string): void;
  /** Drops half a line from the end of a file, and tells the host. */
  trim(id: number): void;
  /** Keeps a damaged file under another name, puts this text in its place, and tells the host. */
  replace(id: number, text: string): void;
  /** Tells the host of a file that has to be left as it is. */
  unusable(id: number, reason: string): void;
}

/** A journal that is never saved, for when the stored one must be left untouched. */
export class MemoryArchive implements Archive {
  readonly lastWritten = null;

  constructor(readonly files = new Map<number, string>()) {}

  get lastId(): number {
    return Math.max(-1, ...this.files.keys());
  }

  has(id: number): boolean {
    return this.files.has(id);
  }

  read(id: number): string {
    return this.files.get(id) ?? '';
  }

  async readLater(id: number): Promise<string> {
    return this.read(id);
  }

  append({ id }: Mark, text: string): void {
    this.files.set(id, (this.files.get(id) ?? '') + text);
  }

  trim(id: number): void {
    const text = this.read(id);
    this.files.set(id, text.slice(0, text.lastIndexOf('\n') + 1));
  }

  replace(id: number, text: string): void {
    this.files.set(id, text);
  }

  unusable(): void {}
}
