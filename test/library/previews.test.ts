import { expect, test } from 'vitest';
import { PreviewSlot } from '../../electron/server/library/previews.ts';

test('a slow file that the host gave up on does not push out the one chosen after it', async () => {
  const slot = new PreviewSlot();
  let finishSlow: (value: string) => void;
  const slow = slot.hold(
    () =>
      new Promise((resolve) => {
        finishSlow = resolve;
      }),
  );
  const quick = await slot.hold(async () => 'quick');
  finishSlow('slow');
  const { id } = await slow;
  expect(slot.get(quick.id)).toBe('quick');
  expect(() => slot.get(id)).toThrow('no longer open');
});
