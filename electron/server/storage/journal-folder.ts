import { constants, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Mark, parseLine, toLine } from '../../../show/engine/journal/format.ts';
import { codeOf, discard, moveFile, syncFolder, writeDraft } from './files.ts';

const MARK_BYTES = 128;
const fileName = (id: number) => `${String(id).padStart(6, '0')}.jsonl`;

/** Where one journal lies: its numbered files, and beside their folder a note of where the last write ended. */
export class JournalFolder {
  readonly path: string;
  private readonly markPath: string;
  private readonly draftPath: string;

  constructor(
    dataDir: string,
    readonly name: string,
    /** What the host is told that it is. */
    readonly title = `${name} journal`,
  ) {
    this.path = join(dataDir, name);
    this.markPath = `${this.path}.last`;
    this.draftPath = `${this.path}.new`;
  }

  get exists(): boolean {
    return existsSync(this.path) || existsSync(this.draftPath);
  }

  pathOf(id: number): string {
    return join(this.path, fileName(id));
  }

  /** In order. Throws if the folder is there but cannot be read. */
  ids(): number[] {
    try {
      return readdirSync(this.path)
        .flatMap((name) => (/^\d+\.jsonl$/.test(name) ? Number.parseInt(name, 10) : []))
        .sort((a, b) => a - b);
    } catch (error) {
      if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return [];
      throw error;
    }
  }

  /** Without the mark, a file cut at the end of a line would look whole. */
  readMark(): Mark | null {
    try {
      const mark = parseLine<Mark & { version: number }>(readFileSync(this.markPath, 'utf8').trim());
      return mark?.version === 1 ? { id: mark.id, lines: mark.lines } : null;
    } catch {
      return null;
    }
  }

  /** It follows the write that it tells of, so it can lag but never lead. That is why it needs no sync. */
  writeMark(mark: Mark): void {
    try {
      const flag = (constants.O_WRONLY | constants.O_CREAT) as unknown as string;
      writeFileSync(this.markPath, toLine({ version: 1, ...mark }, 1).padEnd(MARK_BYTES), {
        flag,
        mode: 0o600,
      });
    } catch {
      // The journal itself is saved.
    }
  }

  /** A name that is free for the files of an older version. */
  originalsPath(version: number): string {
    const first = `${this.path}-v${version}`;
    let path = first;
    for (let count = 2; existsSync(path); count++) path = `${first}-${count}`;
    return path;
  }

  /** Puts these files in place of the folder's, all of them or none, and keeps the old folder. */
  swapFor(files: Map<number, string>, keepAs: string): void {
    this.finishSwap();
    rmSync(this.draftPath, { recursive: true, force: true });
    try {
      mkdirSync(this.draftPath);
      for (const [id, text] of files) writeDraft(join(this.draftPath, fileName(id)), text);
      syncFolder(this.draftPath);
      discard(this.markPath);
      moveFile(this.path, existsSync(keepAs) ? `${keepAs}-${Date.now()}` : keepAs);
    } catch (error) {
      rmSync(this.draftPath, { recursive: true, force: true });
      throw error;
    }
    this.finishSwap();
  }

  /** The old folder goes only once the new one is whole, so a new one that stands alone can be trusted. */
  finishSwap(): void {
    if (!existsSync(this.draftPath) || existsSync(this.path)) return;
    moveFile(this.draftPath, this.path);
    syncFolder(dirname(this.path));
  }

  remove(): void {
    for (const path of [this.markPath, this.draftPath, this.path])
      rmSync(path, { recursive: true, force: true });
  }
}
