import { randomBytes, timingSafeEqual } from 'node:crypto';

export const newToken = () => randomBytes(16).toString('hex');

export function sameToken(token: string | null | undefined, real: string): boolean {
  const [given, wanted] = [Buffer.from(token ?? ''), Buffer.from(real)];
  return given.length === wanted.length && timingSafeEqual(given, wanted);
}
