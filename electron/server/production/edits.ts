import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { nameKey } from '../../../show/wire/names.ts';
import {
  isEmpty,
  KIND_NAMES,
  NO_PRODUCTION,
  type Prize,
  type Production,
  type Profile,
  type Slide,
  type Sponsor,
} from '../../../show/wire/production.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { type Earlier, filesOf, type StoredMaterial } from './store.ts';

const EARLIER_KEPT = 10;

export type Edit = (stored: StoredMaterial) => StoredMaterial;

/** Random, so that a running order never finds another computer's slide under one of its ids. */
export const newId = () => randomBytes(6).toString('hex');

const withEarlier = (earlier: Earlier[], entry: Omit<Earlier, 'id'>) =>
  [{ id: newId(), ...entry }, ...earlier].slice(0, EARLIER_KEPT);

/** One of the material's lists, whose entries are known by a key. */
class MaterialList<T> {
  constructor(
    private readonly noun: string,
    private readonly read: (production: Production) => T[],
    private readonly write: (entries: T[]) => Partial<Production>,
    private readonly keyOf: (entry: T) => string,
    private readonly labelOf: (entry: T) => string,
  ) {}

  find(production: Production, key: string): T | undefined {
    return this.read(production).find((entry) => this.keyOf(entry) === key);
  }

  get(production: Production, key: string): T {
    const entry = this.find(production, key);
    if (!entry) throw new Refusal(404, `There is no such ${this.noun}. It may have been removed.`);
    return entry;
  }

  /** Adds an entry, or replaces the one with its key. That one can be brought back if it loses its file. */
  put(entry: T, at?: number, keepOld = false): Edit {
    return ({ production, earlier }) => {
      const entries = this.read(production);
      const index = entries.findIndex((each) => this.keyOf(each) === this.keyOf(entry));
      const old = entries[index];
      const next = old ? entries.with(index, entry) : entries.toSpliced(at ?? entries.length, 0, entry);
      const staying = filesOf(this.alone(entry));
      const isLost =
        old && (keepOld || [...filesOf(this.alone(old)).keys()].some((file) => !staying.has(file)));
      return {
        production: { ...production, ...this.write(next) },
        earlier: isLost ? this.keep(earlier, old, index, ', as it was') : earlier,
      };
    };
  }

  remove(key: string): Edit {
    return ({ production, earlier }) => {
      const [entries, old] = [this.read(production), this.get(production, key)];
      return {
        production: { ...production, ...this.write(entries.filter((each) => each !== old)) },
        earlier: this.keep(earlier, old, entries.indexOf(old)),
      };
    };
  }

  move(key: string, to: number): Edit {
    return ({ production, earlier }) => {
      const entry = this.get(production, key);
      const others = this.read(production).filter((each) => each !== entry);
      return { production: { ...production, ...this.write(others.toSpliced(to, 0, entry)) }, earlier };
    };
  }

  restoring({ part, at }: Earlier): Edit[] {
    return this.read(part).map((entry) => this.put(entry, at, true));
  }

  private alone(entry: T): Production {
    return { ...NO_PRODUCTION, ...this.write([entry]) };
  }

  private keep(earlier: Earlier[], old: T, at: number, note = ''): Earlier[] {
    const label = `The ${this.noun} "${this.labelOf(old)}"${note}`;
    return withEarlier(earlier, { label, part: this.alone(old), whole: false, at });
  }
}

export const nameOfSlide = (slide: Slide): string =>
  slide.name || ('heading' in slide && slide.heading) || KIND_NAMES[slide.kind];

export const SLIDES = new MaterialList<Slide>(
  'slide',
  ({ slides }) => slides,
  (slides) => ({ slides }),
  ({ id }) => id,
  nameOfSlide,
);
export const SPONSORS = new MaterialList<Sponsor>(
  'sponsor',
  ({ sponsors }) => sponsors,
  (sponsors) => ({ sponsors }),
  ({ id }) => id,
  ({ name }) => name,
);
export const PRIZES = new MaterialList<[win: string, prize: Prize]>(
  'prize',
  ({ prizes }) => Object.entries(prizes).filter((entry): entry is [string, Prize] => Boolean(entry[1])),
  (entries) => ({ prizes: Object.fromEntries(entries) }),
  ([win]) => win,
  ([, { name }]) => name,
);
export const PROFILES = new MaterialList<Profile>(
  'player',
  ({ profiles }) => profiles,
  (profiles) => ({ profiles }),
  ({ name }) => nameKey(name),
  ({ name }) => name,
);

/** A round has one sponsor, so this one's rounds are taken from the others. */
export const claimRounds =
  ({ id, presents }: Sponsor): Edit =>
  ({ production, earlier }) => {
    const sponsors = production.sponsors.map((other) =>
      other.id === id
        ? other
        : { ...other, presents: other.presents.filter((round) => !presents.includes(round)) },
    );
    return { production: { ...production, sponsors }, earlier };
  };

export const inOrder =
  (...edits: Edit[]): Edit =>
  (stored) =>
    edits.reduce((edited, edit) => edit(edited), stored);

export const replaceAll =
  (next: Production, label: string): Edit =>
  ({ production, earlier }) => ({
    production: next,
    earlier:
      isEmpty(production) || isDeepStrictEqual(production, next)
        ? earlier
        : withEarlier(earlier, { label, part: production, whole: true, at: 0 }),
  });

/** Whatever it displaces can be brought back in its turn. */
export const bringBack =
  (id: string): Edit =>
  ({ production, earlier }) => {
    const entry = earlier.find((each) => each.id === id);
    if (!entry) throw new Refusal(404, 'That is no longer kept, or has been brought back already.');
    const edits = entry.whole
      ? [replaceAll(entry.part, 'Everything, as it was before you brought the rest back')]
      : [
          ...[SLIDES, SPONSORS, PRIZES, PROFILES].flatMap((list) => list.restoring(entry)),
          ...entry.part.sponsors.map(claimRounds),
        ];
    const rest = { production, earlier: earlier.filter((each) => each !== entry) };
    return inOrder(...edits)(rest);
  };
