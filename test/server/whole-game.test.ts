import { expect, test } from 'vitest';
import { FORMATS } from '../../show/games/definitions.ts';
import { openServer } from '../support/server.ts';

test.each(FORMATS)('%s plays to its end over HTTP, and undoes back to nothing', async (format) => {
  const show = await openServer();
  await show.send({ type: 'start', format, first: 'a' });
  const over = await show.playUntil((state) => state.segment === 'over');
  expect(over).toMatchObject({
    format,
    awaiting: 'start',
    winner: expect.stringMatching(/^[ab]$/),
    saved: true,
  });

  await show.send({ type: 'start', format });
  for (let step = 0; step <= over.revision; step++) await show.send('undo');
  expect(await show.state()).toMatchObject({ segment: 'idle', champion: null });
  expect((await show.post({ type: 'undo' })).status).toBe(409);

  for (let step = 0; step < over.revision; step++) await show.send('redo');
  expect(await show.state()).toEqual({ ...over, revision: expect.any(Number) });
});
