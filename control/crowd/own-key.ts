import { withStorage } from '../seat/storage.ts';

const STORED_AS = 'watchword.crowd.v1';

/** What makes this phone the same person after a reload. It is kept before it is ever sent. */
export function ownKey(): string {
  const fresh = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  );
  const key = withStorage((storage) => storage.getItem(STORED_AS)) ?? fresh.join('');
  withStorage((storage) => storage.setItem(STORED_AS, key));
  return key;
}
