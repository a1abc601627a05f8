import * as z from 'zod';

/** A whole-number setting whose refusal names it. */
export function whole(name: string, least: number, most: number) {
  const error = `${name} must be a whole number from ${least} to ${most.toLocaleString('en')}`;
  return z.int({ error }).min(least, { error }).max(most, { error });
}
