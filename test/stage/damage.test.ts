import { expect, test } from 'vitest';
import { box } from '../../show/stage/box.ts';
import { Damage } from '../../show/stage/render/damage.ts';

function drawnFor(...areas) {
  const damage = new Damage();
  for (const area of areas) damage.add(area);
  const drawn = damage.take();
  expect(damage.take()).toEqual([]);
  return drawn;
}

test('what lies between two distant changes is not drawn', () => {
  expect(drawnFor(box(10.5, 10.5, 100, 50), box(1500, 900, 100, 50))).toEqual([
    box(9, 9, 103, 53),
    box(1499, 899, 102, 52),
  ]);
});

test('a change that spans others is drawn with them, once', () => {
  const [left, right] = [box(0, 0, 300, 300), box(1200, 0, 300, 300)];
  expect(drawnFor(left, right, box(200, 0, 1100, 300))).toEqual([box(-1, -1, 1502, 302)]);
});
