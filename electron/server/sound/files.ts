import { access, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { labelOf, REPLACEABLE, SOUND_NAMES } from '../../../media/audio/catalogue.ts';
import { checkHeader } from '../../../media/audio/prepare.ts';
import { RATE } from '../../../media/audio/signal/samples.ts';
import { FRAME_BYTES, HEADER_BYTES } from '../../../media/audio/signal/wav.ts';
import { messageOf, Refusal } from '../../../show/wire/refusal.ts';
import type { Replacement, SoundName, SoundState } from '../../../show/wire/sound.ts';
import { gather } from '../net/body.ts';
import type { Parts } from '../parts.ts';
import type { Batch } from '../storage/batch.ts';
import { digestOf, digestOfFile } from '../storage/files.ts';
import type { Store } from '../storage/store.ts';
import { inWorker } from '../turns.ts';
import { readLoopPart } from './loop-part.ts';
import { type OwnFile, type StoredSound, soundFile, withSound } from './settings.ts';

const unusable = (name: SoundName, fileName: string, error: unknown) =>
  new Refusal(400, `"${fileName}" cannot be used for ${labelOf(name)}: ${messageOf(error)}.`);

/** The built-in sounds, and the producer's files that stand in for them while they are sound. */
export class SoundFiles {
  /** What was found of each copy, and the file's size and time of change when it was looked at. */
  private readonly findings = new Map<string, { stamp: string; fault: Replacement['fault'] }>();
  intact = true;

  constructor(
    private readonly parts: Parts<'data' | 'options'>,
    private readonly store: Store<StoredSound>,
    private readonly changed: () => void,
  ) {}

  replacements(): SoundState['replacements'] {
    const listed: SoundState['replacements'] = {};
    for (const name of REPLACEABLE) {
      const own = this.store.value.files[name];
      if (own) listed[name] = { ...own, fault: this.findings.get(this.ownPath(name, own))?.fault ?? null };
    }
    return listed;
  }

  /** Looks at every file, so that the host hears of a fault before the sound is needed. */
  async inspect(): Promise<void> {
    for (const name of SOUND_NAMES) {
      await this.usablePath(name);
      await access(this.builtInPath(name)).catch(() => this.loseBuiltIn());
    }
  }

  /** A whole sound, or one part of a loop. */
  async read(name: SoundName, part: number | null): Promise<Uint8Array> {
    const from = (path: string) => (part === null ? readFile(path) : readLoopPart(path, part));
    const own = await this.readOwn(name, from);
    return (
      own ??
      from(this.builtInPath(name)).catch(() => {
        this.loseBuiltIn();
        throw new Refusal(404, `The built-in sound for ${labelOf(name)} cannot be read.`);
      })
    );
  }

  async readOwn(
    name: SoundName,
    from: (path: string) => Promise<Uint8Array> = readFile,
  ): Promise<Uint8Array | null> {
    const path = await this.usablePath(name);
    return path ? from(path).catch(() => null) : null;
  }

  /** Checks and level-matches a file on a thread of its own, so that the game never waits for it. */
  async prepare(name: SoundName, fileName: string, file: Uint8Array): Promise<Uint8Array> {
    const script = join(this.parts.options.distDir, 'node/prepare-sound.js');
    try {
      checkHeader(name, file);
      return await inWorker(script, { name, file });
    } catch (error) {
      throw unusable(name, fileName, error);
    }
  }

  async replace(
    name: SoundName,
    fileName: string,
    chunks: AsyncIterable<Buffer>,
  ): Promise<OwnFile | undefined> {
    const file = await gather(chunks, (start) => {
      try {
        checkHeader(name, start);
      } catch (error) {
        throw unusable(name, fileName, error);
      }
    });
    const stored = await this.prepare(name, fileName, file);
    await this.parts.data.change(`"${fileName}" could not be saved`, async (batch) => {
      const own = await this.add(batch, name, fileName, stored);
      batch.set(this.store, (old) => withSound(old, name, own));
      batch.after(this.changed);
    });
    return this.store.value.files[name];
  }

  /** Writes a prepared file, and resolves to what the settings must hold to point at it. */
  async add(batch: Batch, name: SoundName, fileName: string, stored: Uint8Array): Promise<OwnFile> {
    const own = {
      fileName: fileName.slice(0, 200),
      seconds: (stored.length - HEADER_BYTES) / FRAME_BYTES / RATE,
      digest: await digestOf(stored),
    };
    await batch.write(soundFile(name, own), stored);
    batch.after(() => this.findings.delete(this.ownPath(name, own)));
    return own;
  }

  restore(name: SoundName): void {
    this.store.set(withSound(this.store.value, name, undefined));
    this.changed();
  }

  async useEarlier(name: SoundName, digest: string): Promise<void> {
    const find = () => this.store.value.earlier[name]?.find((each) => each.digest === digest);
    const own = find();
    const whole = own && (await digestOfFile(this.ownPath(name, own)).catch(() => '')) === digest;
    if (!whole || !find())
      throw new Refusal(409, `That sound for ${labelOf(name)} is no longer kept. Choose its file again.`);
    this.findings.delete(this.ownPath(name, own));
    this.store.set(withSound(this.store.value, name, own));
    this.changed();
  }

  /** The producer's copy, if there is one and it is as it was stored. It is hashed again whenever it changes. */
  private async usablePath(name: SoundName): Promise<string | null> {
    const own = this.store.value.files[name];
    if (!own) return null;
    const path = this.ownPath(name, own);
    const stamp = await stat(path).then(
      ({ size, ctimeMs }) => `${size} ${ctimeMs}`,
      () => '',
    );
    if (this.findings.get(path)?.stamp !== stamp) {
      const whole = stamp && (await digestOfFile(path).catch(() => '')) === own.digest;
      this.findings.set(path, { stamp, fault: whole ? null : stamp ? 'damaged' : 'missing' });
      this.changed();
    }
    return this.findings.get(path)?.fault ? null : path;
  }

  private loseBuiltIn(): void {
    this.intact = false;
    this.changed();
  }

  private ownPath(name: SoundName, own: OwnFile): string {
    return this.parts.data.locate(soundFile(name, own));
  }

  private builtInPath(name: SoundName): string {
    return join(this.parts.options.distDir, 'sounds', `${name}.wav`);
  }
}
