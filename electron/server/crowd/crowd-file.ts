import {
  closeSync,
  copyFileSync,
  existsSync,
  fdatasync,
  openSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { Crowd, type CrowdEvent, crowdEventSchema } from '../../../show/crowd/crowd.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { asideName, bytesIfThere, moveFile, writeWhole } from '../storage/files.ts';
import { causeOf, type Saving } from '../storage/saving.ts';

const FILE = 'crowd.jsonl';
const BEFORE = 'crowd-before.jsonl';
const VERSION = 1;
const HEADER = `${JSON.stringify({ crowd: 'watchword', version: VERSION })}\n`;
const BATCH_MS = 100;
const SYNC_MS = 2000;

function eventIn(line: string): CrowdEvent | null {
  try {
    return crowdEventSchema.parse(JSON.parse(line));
  } catch {
    return null;
  }
}

const lineOf = (event: CrowdEvent) => `${JSON.stringify(event)}\n`;

/** The audience, and the file of events that restores it. The disk is synced off the main thread, so no ruling waits. */
export class CrowdFile {
  crowd = new Crowd();
  /** On the wall: when it was last written before this launch. */
  readonly lastUsed: number | undefined;
  private readonly path: string;
  private unwritten = '';
  /** How much of the file is whole lines. */
  private size = 0;
  private fd: number | null = null;
  private barred = false;
  private batch: NodeJS.Timeout | undefined;
  private sync: NodeJS.Timeout | undefined;

  constructor(
    private readonly folder: string,
    private readonly saving: Saving,
  ) {
    this.path = join(folder, FILE);
    try {
      this.lastUsed = statSync(this.path, { throwIfNoEntry: false })?.mtimeMs;
      this.read(bytesIfThere(this.path) ?? Buffer.alloc(0));
    } catch {
      this.barred = true;
      saving.leaveUnread(FILE);
    }
  }

  /** It takes effect at once, and is written with the next batch. */
  add(event: CrowdEvent): void {
    this.crowd.apply(event);
    if (this.barred) {
      this.saving.dropChange();
      return;
    }
    this.unwritten += lineOf(event);
    this.batch ??= setTimeout(() => this.flush(), BATCH_MS);
  }

  flush(): void {
    clearTimeout(this.batch);
    this.batch = undefined;
    if (this.unwritten) this.saving.attempt('crowd', () => this.write());
  }

  /** The audience that there was is kept in a file of its own. */
  startAfresh(): void {
    if (this.barred) throw new Refusal(409, `${FILE} is being left untouched, so it cannot be cleared.`);
    // A second press must not replace the kept audience with nobody.
    if (!this.crowd.members.size) return;
    this.close();
    try {
      if (existsSync(this.path)) moveFile(this.path, join(this.folder, BEFORE));
    } catch (error) {
      throw new Refusal(409, `The audience could not be cleared: ${causeOf(error)}.`);
    }
    [this.crowd, this.unwritten, this.size] = [new Crowd(), '', 0];
  }

  close(): void {
    this.flush();
    clearTimeout(this.sync);
    this.sync = undefined;
    this.release();
  }

  private read(bytes: Buffer): void {
    // What follows the last line's end is a write that was cut short.
    this.size = bytes.lastIndexOf('\n') + 1;
    const [header, ...lines] = bytes.toString('utf8', 0, this.size).split('\n').slice(0, -1);
    if (header === undefined) return;
    const version = Number(/^\uFEFF?\{"crowd":"watchword","version":(\d+)/.exec(header)?.[1]);
    if (version > VERSION) {
      this.barred = true;
      this.saving.leaveUntouched('crowd');
      return;
    }
    const events = lines.map(eventIn).filter((event) => event !== null);
    for (const event of events) this.crowd.apply(event);
    if (version === VERSION && events.length === lines.length) return;
    const [aside, mended] = [asideName(this.path), HEADER + events.map(lineOf).join('')];
    copyFileSync(this.path, aside);
    writeWhole(this.path, mended);
    this.size = Buffer.byteLength(mended);
    this.saving.tellDamaged('crowd', basename(aside));
  }

  /** Safe to repeat: whatever a failed try left is cut off first. */
  private write(): void {
    if (!this.unwritten) return;
    const text = this.size ? this.unwritten : HEADER + this.unwritten;
    try {
      if (this.fd === null && existsSync(this.path)) truncateSync(this.path, this.size);
      this.fd ??= openSync(this.path, 'a', 0o600);
      writeFileSync(this.fd, text);
    } catch (error) {
      this.release();
      throw error;
    }
    this.size += Buffer.byteLength(text);
    this.unwritten = '';
    this.sync ??= setTimeout(() => {
      this.sync = undefined;
      // A failing disk is reported by the next write.
      if (this.fd !== null) fdatasync(this.fd, () => {});
    }, SYNC_MS).unref();
  }

  private release(): void {
    if (this.fd !== null) closeSync(this.fd);
    this.fd = null;
  }
}
