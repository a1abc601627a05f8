import { afterEach, expect, test, vi } from 'vitest';
import { SoundCache } from '../../media/audio/player/sound-cache.ts';

afterEach(() => vi.unstubAllGlobals());

function cacheWith(replacements) {
  const fetched = [];
  vi.stubGlobal('fetch', async (path) => {
    fetched.push(path.replace('/files/sound/', ''));
    return new Response('sound');
  });
  const link = { feeds: { sound: { replacements } }, fileUrl: (path) => path };
  return { fetched, cache: new SoundCache(link, { decodeAudioData: async (bytes) => bytes }) };
}

test('a built-in sound is fetched once, however often it is played or looped', async () => {
  const { cache, fetched } = cacheWith({});
  for (const index of [1, 9, 17]) await Promise.all([cache.effect('jackpot'), cache.part('clock', index)]);
  expect(fetched).toEqual(['jackpot', 'clock?part=1']);
});

test("a producer's music and fanfares take over from those held, and are not held themselves", async () => {
  const replacements = {};
  const { cache, fetched } = cacheWith(replacements);
  const play = () => Promise.all([cache.effect('jackpot'), cache.part('clock', 9)]);
  await play();
  Object.assign(replacements, { jackpot: { digest: 'a' }, clock: { digest: 'b' } });
  await play();
  await play();
  expect(fetched.slice(2)).toEqual(['jackpot', 'clock?part=9', 'jackpot', 'clock?part=9']);
});
