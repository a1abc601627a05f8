import type { Store } from '../parts.ts';

export interface Changeable<T> {
  readonly value: T;
  change(changes: Partial<T>): void;
}

/** A store that is changed a few fields at a time, and tells of each change. */
export function changeable<T extends object>(store: Store<T>, changed: () => void): Changeable<T> {
  return {
    get value() {
      return store.value;
    },
    change(changes) {
      store.set({ ...store.value, ...changes });
      changed();
    },
  };
}
