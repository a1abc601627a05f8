const EARLIER_KEPT = 3;

type Slots<Key extends string, T> = Partial<Record<Key, T>>;

/**
 * Puts a producer's file to use, or with `undefined` takes one out of use. The file that it displaces joins the
 * earlier ones, latest first, from where it can be chosen again.
 */
export function displace<Key extends string, T>(
  { inUse, earlier }: { inUse: Slots<Key, T>; earlier: Slots<Key, T[]> },
  key: Key,
  next: T | undefined,
  idOf: (file: T) => string,
): { inUse: Slots<Key, T>; earlier: Slots<Key, T[]> } {
  const old = inUse[key];
  const others = [...(old ? [old] : []), ...(earlier[key] ?? [])].filter(
    (file) => !next || idOf(file) !== idOf(next),
  );
  const now = { ...inUse, [key]: next };
  if (!next) delete now[key];
  return { inUse: now, earlier: { ...earlier, [key]: others.slice(0, EARLIER_KEPT) } };
}
