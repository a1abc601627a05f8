import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ImageRole } from '../../../show/wire/look.ts';
import { messageOf, Refusal } from '../../../show/wire/refusal.ts';
import { writeWhole } from '../storage/files.ts';
import { checkImage } from './image.ts';

/** The producer's images on disk. Each is named by its content, so a page never shows a stale one. */
export class ImageFiles {
  constructor(private readonly folder: string) {}

  has(name: string): boolean {
    return existsSync(join(this.folder, name));
  }

  read(name: string): Buffer {
    return readFileSync(join(this.folder, name));
  }

  /** Returns the image's name. */
  add(role: ImageRole, bytes: Buffer): string {
    const name = `${role}-${createHash('sha256').update(bytes).digest('hex').slice(0, 12)}.${checkImage(bytes)}`;
    try {
      writeWhole(join(this.folder, name), bytes);
    } catch (error) {
      throw new Refusal(409, `The image could not be saved: ${messageOf(error)}`);
    }
    return name;
  }

  remove(name: string): void {
    rmSync(join(this.folder, name), { force: true });
  }
}
