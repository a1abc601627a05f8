import { type Draw, drawFrom } from '../../../media/library/draw.ts';
import type { Pack } from '../../../media/library/pack.ts';
import { STARTER_ITEMS } from '../../../media/packs/starter.ts';
import { type Selection, STARTER_PACK } from '../../../show/wire/library.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { ServerParts, Store } from '../parts.ts';
import { loadPacks, savePacks } from './pack-files.ts';
import { newSeed, SELECTION_VERSION, selectionSchema } from './selection.ts';

const UNDO_STEPS = 50;
const STARTER: Pack = { id: STARTER_PACK, name: 'Starter library', origin: 'starter', items: STARTER_ITEMS };

/** All that the host can change. */
export interface Shelf {
  own: readonly Pack[];
  selection: Selection;
}

/** `label` finishes the sentence "Undo…". */
export type Change = Partial<Shelf> & { label: string };

export class Library {
  draw!: Draw;
  /** Rises with each change. */
  revision = 0;
  onChange = () => {};

  private readonly history: (Shelf & Change)[] = [];
  private busy: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly parts: ServerParts,
    private readonly store: Store<Selection>,
    private own: readonly Pack[],
    readonly launched: readonly Pack[],
  ) {}

  static async open(parts: ServerParts, launched: Pack[]): Promise<Library> {
    const initial = selectionSchema.parse({});
    const store = parts.store('words', { version: SELECTION_VERSION, schema: selectionSchema, initial });
    if (!store.value.seed) store.set({ ...store.value, seed: newSeed() });
    const library = new Library(parts, store, await loadPacks(parts), launched);
    library.draw = await library.drawFor(library.shelf);
    parts.onClose(() => library.busy);
    return library;
  }

  get packs(): Pack[] {
    return [...this.launched, STARTER, ...this.own];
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
  change(plan: (shelf: Shelf) => Change | Promise<Change>): Promise<void> {
    return this.inTurn(async () => {
      const before = this.shelf;
      const change = await plan(before);
      await this.put({ ...before, ...change }, () => {
        if (this.history.push({ ...before, label: change.label }) > UNDO_STEPS) this.history.shift();
      });
    });
  }

  undo(): Promise<void> {
    return this.inTurn(async () => {
      const before = this.history.at(-1);
      if (!before) throw new Refusal(409, 'There is no change to the words to undo.');
      await this.put(before, () => this.history.pop());
    });
  }

  private get shelf(): Shelf {
    return { own: this.own, selection: this.store.value };
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.busy.then(work);
    this.busy = done.catch(() => {});
    return done;
  }

  private async put(shelf: Shelf, record: () => void): Promise<void> {
    const draw = await this.drawFor(shelf);
    await savePacks(this.parts, this.own, shelf.own);
    if (shelf.selection !== this.store.value) this.store.set(shelf.selection);
    [this.own, this.draw] = [shelf.own, draw];
    this.revision++;
    record();
    this.onChange();
  }

  private drawFor({ own, selection }: Shelf): Promise<Draw> {
    return drawFrom([...this.launched, STARTER, ...own], this.inForce(selection), STARTER_ITEMS);
  }

  /** `--pack` overrides the host's selection for one launch, and leaves it stored. */
  private inForce(stored: Selection): Selection {
    if (!this.launched.length) return stored;
    const packs = this.launched.map(({ id }) => id);
    return { packs, themes: [], difficulties: [], order: 'written', running: [], seed: stored.seed };
  }
}
