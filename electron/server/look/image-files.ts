import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ImageRole } from '../../../show/wire/look.ts';
import type { Batch } from '../storage/batch.ts';
import type { DataFolder } from '../storage/data-folder.ts';
import { digestOf } from '../storage/files.ts';
import { inWorker } from '../turns.ts';
import { checkImage } from './image.ts';
import { imageFile } from './settings.ts';

const hashOf = async (bytes: Uint8Array) => (await digestOf(bytes)).slice(0, 12);

export interface CheckedImage {
  role: ImageRole;
  name: string;
  bytes: Buffer;
  /** False if its picture is damaged. */
  whole: boolean;
}

/** The producer's images on disk. Each is named by its content, so a page never shows a stale or damaged one. */
export class ImageFiles {
  private readonly damaged = new Set<string>();

  constructor(
    private readonly data: DataFolder,
    private readonly distDir: string,
  ) {}

  /** Damage is known as of the last time that the image was read. */
  faultOf(name: string): 'missing' | 'damaged' | null {
    if (!existsSync(this.data.locate(imageFile(name)))) return 'missing';
    return this.damaged.has(name) ? 'damaged' : null;
  }

  /** Null unless the image is as it was stored. */
  async read(name: string): Promise<Buffer | null> {
    const bytes = await readFile(this.data.locate(imageFile(name))).catch(() => null);
    const whole = bytes && name.includes(`-${await hashOf(bytes)}.`);
    if (whole) this.damaged.delete(name);
    else this.damaged.add(name);
    return whole ? bytes : null;
  }

  /** Refuses what is plainly no image, and decodes the rest on a thread of its own. */
  async check(role: ImageRole, bytes: Buffer): Promise<CheckedImage> {
    const type = checkImage(bytes);
    const whole = await inWorker<boolean>(join(this.distDir, 'node/decode-image.js'), { type, file: bytes });
    return { role, bytes, whole, name: `${role}-${await hashOf(bytes)}.${type}` };
  }

  async add(batch: Batch, { name, bytes }: CheckedImage): Promise<void> {
    await batch.write(imageFile(name), bytes);
    batch.after(() => this.damaged.delete(name));
  }
}
