import { expect, test } from 'vitest';
import { SCENES } from '../../show/games/scenes.ts';
import { NO_PRODUCTION } from '../../show/wire/production.ts';

const team = { name: 'The Owls', people: ['Ana', 'Ben'] };
const rows = [{ place: 1, team, played: 1, won: 1 }];
const production = { ...NO_PRODUCTION, prizes: { evening: { name: 'A holiday', picture: null } } };

test.each([
  [{ kind: 'standings', rows, note: '' }, 'reveal', 'The Owls', 2000],
  [{ kind: 'season', name: 'Winter', evenings: 1, rows }, 'reveal', 'The Owls', 2000],
  [{ kind: 'finale', winners: team, runnersUp: null }, 'champion', 'A holiday', 4000],
])('the lower third of %j waits for the stage', (scene, name, held, sinceCue) => {
  const { strap, buildUp } = SCENES[scene.kind];
  expect(Math.max(...buildUp(scene, [{ name }]))).toBeGreaterThan(sinceCue);
  expect(JSON.stringify(strap(scene, { production, sinceCue }))).not.toContain(held);
  expect(JSON.stringify(strap(scene, { production }))).toContain(held);
});
