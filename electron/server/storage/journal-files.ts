import {
  closeSync,
  existsSync,
  fdatasyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  writeSync,
} from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Archive } from '../../../show/engine/journal/archive.ts';
import type { Mark } from '../../../show/engine/journal/format.ts';
import { asideName, bytesIfThere, writeWhole } from './files.ts';
import type { JournalFolder } from './journal-folder.ts';
import type { Saving } from './saving.ts';

/** Text that is not on disk yet, and where in its file it belongs. */
interface Unwritten {
  text: string;
  offset: number;
  /** Where to keep the damaged file that this replaces. */
  keepAs?: string;
}

/** A converted journal, and where its originals are to be kept. */
export interface Converted {
  files: Map<number, string>;
  keepAs: string;
}

/** A journal's files on disk. What the disk will not take is held in memory until it does. */
export class JournalFiles implements Archive {
  readonly lastWritten: Mark | null;
  private readonly ids: Set<number>;
  private readonly unwritten = new Map<number, Unwritten>();
  /** How many bytes of a file are good. */
  private readonly lengths = new Map<number, number>();
  private readonly untouchable = new Set<number>();
  private readonly damage: string[] = [];
  private end: Mark | null = null;
  private keepOriginalsAs: string | undefined;

  constructor(
    private readonly folder: JournalFolder,
    private readonly saving: Saving,
    converted?: Converted,
  ) {
    this.ids = new Set(converted?.files.keys() ?? folder.ids());
    // An emptied folder is a fresh start.
    this.lastWritten = this.ids.size && !converted ? folder.readMark() : null;
    if (!converted) return;
    this.keepOriginalsAs = converted.keepAs;
    for (const [id, text] of converted.files) this.unwritten.set(id, { text, offset: 0 });
    this.flush();
  }

  get lastId(): number {
    return [...this.ids].reduce((most, id) => Math.max(most, id), -1);
  }

  has(id: number): boolean {
    return this.ids.has(id);
  }

  read(id: number): string {
    const { text = '', offset = this.lengths.get(id) } = this.unwritten.get(id) ?? {};
    if (offset === 0 || !this.ids.has(id)) return text;
    const bytes = (bytesIfThere(this.folder.pathOf(id)) ?? Buffer.of()).subarray(0, offset);
    this.lengths.set(id, bytes.length);
    return bytes.toString() + text;
  }

  async readLater(id: number): Promise<string> {
    return this.unwritten.has(id) || !this.ids.has(id)
      ? this.read(id)
      : readFile(this.folder.pathOf(id), 'utf8');
  }

  append(end: Mark, text: string): void {
    const { id } = end;
    if (this.untouchable.has(id)) {
      this.saving.dropChange();
      return;
    }
    const before = this.unwritten.get(id) ?? { text: '', offset: this.lengths.get(id) ?? 0 };
    this.unwritten.set(id, { ...before, text: before.text + text });
    this.ids.add(id);
    this.end = end;
    this.flush();
  }

  trim(id: number): void {
    const offset = readFileSync(this.folder.pathOf(id)).lastIndexOf('\n') + 1;
    this.unwritten.set(id, { text: '', offset });
    this.saving.tell(
      `cut-short-${this.folder.name}`,
      `Watchword stopped while it was adding a line to the ${this.folder.title}. That line is left out, and all before it stands.`,
    );
    this.flush();
  }

  replace(id: number, text: string): void {
    const path = this.folder.pathOf(id);
    const keepAs = existsSync(path) ? asideName(path) : undefined;
    this.unwritten.set(id, { text, offset: 0, keepAs });
    this.ids.add(id);
    this.tellDamaged(
      keepAs ? `The original is kept as ${basename(keepAs)}.` : `${basename(path)} was missing.`,
    );
    this.flush();
  }

  unusable(id: number, reason: string): void {
    if (this.untouchable.has(id)) return;
    this.untouchable.add(id);
    this.tellDamaged(`${basename(this.folder.pathOf(id))} is left as it is. ${reason}`);
  }

  /** One notice tells of all the damage. */
  tellDamaged(detail: string): void {
    this.damage.push(detail);
    const others = this.damage.length - 3;
    this.saving.tell(
      `damaged-${this.folder.name}`,
      [
        `A ${this.folder.title} file was damaged. What could be read has been recovered: check it before you go on.`,
        ...this.damage.slice(0, 3),
        ...(others > 0 ? [`More files were damaged too: ${others}.`] : []),
      ].join(' '),
    );
  }

  /** In order, so that the disk never holds a later file without the earlier. */
  private flush(): void {
    const { folder, unwritten } = this;
    this.saving.attempt(folder.path, () => {
      const swapping = this.keepOriginalsAs;
      if (swapping) folder.swapFor(new Map([...unwritten].map(([id, { text }]) => [id, text])), swapping);
      this.keepOriginalsAs = undefined;
      for (const [id, piece] of unwritten) {
        if (!swapping) write(folder.pathOf(id), piece);
        this.lengths.set(id, piece.offset + Buffer.byteLength(piece.text));
        unwritten.delete(id);
      }
      if (this.end) folder.writeMark(this.end);
    });
  }
}

function write(path: string, piece: Unwritten): void {
  if (piece.keepAs) writeWhole(piece.keepAs, readFileSync(path));
  piece.keepAs = undefined;
  if (piece.offset) writeAt(path, piece.offset, piece.text);
  else writeWhole(path, piece.text);
}

/** Overwrites whatever half line a failed write or a crash left at the end. */
function writeAt(path: string, offset: number, text: string): void {
  const bytes = Buffer.from(text);
  const file = openSync(path, 'r+');
  try {
    ftruncateSync(file, offset);
    for (let done = 0; done < bytes.length; )
      done += writeSync(file, bytes, done, bytes.length - done, offset + done);
    fdatasyncSync(file);
  } finally {
    closeSync(file);
  }
}
