import { isDeepStrictEqual } from 'node:util';
import { asPlayed } from '../../../media/library/as-played.ts';
import { type Draw, drawFrom } from '../../../media/library/draw.ts';
import type { Pack } from '../../../media/library/pack.ts';
import { refuseOvergrowth } from '../../../media/library/pack-limits.ts';
import { STARTER_PACKS, starterItemsIn } from '../../../media/packs/starter.ts';
import { type Selection, STARTER_PACK } from '../../../show/wire/library.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { Parts } from '../parts.ts';
import type { Batch } from '../storage/batch.ts';
import type { Store } from '../storage/store.ts';
import { loadPacks, savePacks } from './pack-files.ts';
import { newSeed, SELECTION_STORE } from './selection.ts';

const UNDO_STEPS = 50;
const NOT_SAVED = 'The pack could not be saved, so the change was not made';

/** All that the host can change. */
export interface Contents {
  own: readonly Pack[];
  selection: Selection;
}

/** `label` finishes the sentence "Undo…". */
export type Change = Partial<Contents> & { label: string };

type Plan = (contents: Contents) => Change | Promise<Change>;

export class Library {
  draw!: Draw;
  /** Rises with each change. */
  revision = 0;
  onChange = () => {};

  private readonly history: (Contents & Change)[] = [];

  private constructor(
    private readonly parts: Parts<'data' | 'notify' | 'store'>,
    private readonly store: Store<Selection>,
    private own: readonly Pack[],
    readonly launched: readonly Pack[],
    readonly showLanguage: () => string,
  ) {}

  static async open(
    parts: Parts<'data' | 'notify' | 'store'>,
    launched: Pack[],
    showLanguage: () => string,
  ): Promise<Library> {
    const store = parts.store('words', SELECTION_STORE);
    if (!store.value.seed) store.set({ ...store.value, seed: newSeed() });
    const library = new Library(
      parts,
      store,
      await loadPacks(parts, store.value.packs),
      launched,
      showLanguage,
    );
    library.draw = await library.drawFor(library.contents);
    return library;
  }

  get packs(): Pack[] {
    return [...this.launched, ...STARTER_PACKS, ...this.own];
  }

  /** That of the first chosen pack, apart from the starter library, or else the show's. */
  get language(): string {
    const pack = this.packs.find(({ id }) => id !== STARTER_PACK && this.selection.packs.includes(id));
    return pack ? this.languageOf(pack) : this.showLanguage();
  }

  languageOf(pack: Pack): string {
    return pack.language ?? this.showLanguage();
  }

  /** The selection in force. */
  get selection(): Selection {
    return this.inForce(this.store.value);
  }

  get lastChange(): string | null {
    return this.history.at(-1)?.label ?? null;
  }

  pack(id: string): Pack {
    const pack = this.packs.find((candidate) => candidate.id === id);
    if (!pack) throw new Refusal(409, `There is no pack with the id "${id}".`);
    return pack;
  }

  ownPack(id: string): Pack {
    const pack = this.pack(id);
    if (pack.origin !== 'own')
      throw new Refusal(409, `${pack.name} cannot be changed. Duplicate it, and change the copy.`);
    return pack;
  }

  /** Changes are made one at a time, each planned on the result of the last, and take effect once saved. */
  change(plan: Plan): Promise<void> {
    return this.parts.data.change(NOT_SAVED, (batch) =>
      this.changeIn(batch, async (contents) => {
        const change = await plan(contents);
        if (change.own) await refuseOvergrowth(contents.own, change.own);
        return change;
      }),
    );
  }

  /** Makes a change as part of a larger one. No limit applies, so that any show file's packs open whole. */
  async changeIn(batch: Batch, plan: Plan): Promise<void> {
    const before = this.contents;
    const change = await plan(before);
    await this.put(batch, { ...before, ...change }, () => {
      if (this.history.push({ ...before, label: change.label }) > UNDO_STEPS) this.history.shift();
    });
  }

  /** Lines the words up again, after the show's language has changed. */
  redraw(): Promise<void> {
    return this.parts.data.change(NOT_SAVED, (batch) => this.put(batch, this.contents, () => {}));
  }

  undo(): Promise<void> {
    return this.parts.data.change(NOT_SAVED, async (batch) => {
      const before = this.history.at(-1);
      if (!before) throw new Refusal(409, 'There is no change to the words to undo.');
      await this.put(batch, before, () => this.history.pop());
    });
  }

  private get contents(): Contents {
    return { own: this.own, selection: this.store.value };
  }

  private async put(batch: Batch, contents: Contents, record: () => void): Promise<void> {
    const draw = await this.drawFor(contents);
    await savePacks(batch, this.own, contents.own);
    if (!isDeepStrictEqual(contents.selection, this.store.value)) {
      // A choice alone is a setting like any other, which a failing disk does not hold up.
      if (contents.own === this.own) batch.after(() => this.store.set(contents.selection));
      else batch.set(this.store, () => contents.selection);
    }
    batch.after(() => {
      [this.own, this.draw] = [contents.own, draw];
      this.revision++;
      record();
      this.onChange();
    });
  }

  private async drawFor({ own, selection }: Contents): Promise<Draw> {
    const language = this.showLanguage();
    const starter = starterItemsIn(language);
    const packs: Pack[] = [];
    for (const pack of [...this.launched, ...STARTER_PACKS, ...own])
      packs.push(pack.id === STARTER_PACK ? { ...pack, items: starter } : await asPlayed(pack, language));
    return drawFrom(packs, this.inForce(selection), starter);
  }

  /** `--pack` overrides the host's selection for one launch, and leaves it stored. */
  private inForce(stored: Selection): Selection {
    if (!this.launched.length) return stored;
    const packs = this.launched.map(({ id }) => id);
    return { packs, themes: [], difficulties: [], order: 'written', running: [], seed: stored.seed };
  }
}
