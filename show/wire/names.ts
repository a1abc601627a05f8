import type { Players } from './terms.ts';

/** "Ana  Díaz" and "ana díaz" are one person, typed twice. */
export const nameKey = (name: string) => name.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();
export const sameName = (one: string, other: string) => nameKey(one) === nameKey(other);

/** What to tell the host if the two contestants have one name. */
export const nameInBothSeats = ({ p1, p3 }: Players): string | null =>
  sameName(p1, p3)
    ? `${p1} is on both teams. Change one name, or add an initial if they are two people.`
    : null;
