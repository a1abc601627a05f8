/**
 * How a stored format has changed. The first migration turns version 1 into version 2, and so on, so a list
 * is only ever added to. One may throw if what it is given is damaged.
 */
export type Migrations<T = unknown> = readonly ((older: T) => T)[];

export const versionOf = <T>(migrations: Migrations<T>): number => migrations.length + 1;

export class NewerVersion extends Error {
  constructor() {
    super('was saved by a newer Watchword');
  }
}

/** Brings `data` up to date. Throws `NewerVersion`, or another error for damage. */
export function migrate<T>(migrations: Migrations<T>, version: unknown, data: T): T {
  if (typeof version === 'number' && version > versionOf(migrations)) throw new NewerVersion();
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1)
    throw new Error('has no version');
  return migrations.slice(version - 1).reduce((older, migration) => migration(older), data);
}
