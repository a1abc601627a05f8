import { describe, expect, test } from 'vitest';
import { CAPTION_HEIGHT, layOutChart, textOf } from '../../control/host/inspector/layout.ts';
import { openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';

const PATIENT = { timeout: 15_000 };
const within = (tree) => [tree, ...tree.children.flatMap(within)];
const around = (a, b) => ({
  x: Math.min(a.x, b.x),
  y: Math.min(a.y, b.y),
  width: Math.abs(a.x - b.x),
  height: Math.abs(a.y - b.y),
});
const chartsOf = async (show) =>
  Object.fromEntries((await show.get('/api/charts')).charts.map((chart) => [chart.shape.id, chart]));

async function playing() {
  const show = await openServer();
  await show.send({ type: 'start', first: 'a' });
  await show.settle();
  return show;
}

describe('the charts', { timeout: 60_000 }, () => {
  test('keep nested states, guards and transitions that need no event', async () => {
    const { puzzle, ladder, lockout } = await chartsOf(await openServer());
    const turn = within(puzzle.shape).find(({ id }) => id === 'puzzle.password.openersTurn');
    expect(turn.initial).toBe(true);
    expect(turn.arrows).toContainEqual({
      id: expect.any(String),
      event: 'wrong',
      guard: 'turnLeft',
      target: 'puzzle.password.othersTurn',
    });
    expect(ladder.shape.children[0].arrows).toContainEqual({
      id: expect.any(String),
      event: '',
      guard: 'atGoal',
      target: 'ladder.goalReached',
    });
    expect([puzzle.status, lockout.status]).toEqual(['idle', 'running']);
  });

  test('say where play stands, what is possible and what has just happened', async () => {
    const show = await playing();
    await show.play('wrong', 'close');
    const { puzzle } = await chartsOf(show);
    expect(puzzle.active).toEqual(['puzzle', 'puzzle.password', 'puzzle.password.othersTurn']);
    expect(puzzle.events).toContainEqual({ type: 'right', unless: null });
    expect(puzzle.events).toContainEqual({ type: 'close', unless: 'firstClose' });
    const enabled = within(puzzle.shape).flatMap(({ arrows }) =>
      arrows.filter(({ id }) => puzzle.enabled.includes(id)),
    );
    expect(enabled.filter(({ event }) => event === 'wrong')).toMatchObject([
      { target: 'puzzle.password.openersTurn' },
    ]);
    const moves = (await show.get('/api/charts')).moves.filter(({ chart }) => chart === 'puzzle');
    expect(moves.slice(0, 2)).toMatchObject([
      { cause: 'close', from: 'password.othersTurn', to: 'password.othersTurn' },
      { cause: 'wrong', from: 'password.openersTurn', to: 'password.othersTurn' },
    ]);
  });

  test('hold no secret word', async () => {
    const show = await playing();
    const { word } = await show.send({ type: 'clue', text: 'ZEPPELINS' });
    const told = JSON.stringify(await show.get('/api/charts'));
    expect(told).toContain('openersTurn');
    for (const secret of [word, 'ZEPPELINS']) expect(told).not.toContain(secret);
  });

  test('go only to a page that is watching', async () => {
    const show = await playing();
    const [watching, other] = [await joinAs(show.screens.host), await joinAs(show.screens.host)];
    await watching.send({ type: 'inspect', on: true });
    await show.send('wrong');
    const active = () => watching.feeds.inspection?.positions.puzzle.active.at(-1);
    await expect.poll(active, PATIENT).toBe('puzzle.password.othersTurn');

    await watching.send({ type: 'inspect', on: false });
    await show.send('wrong');
    // Replies come in order, so anything sent for the ruling has arrived by now.
    for (const page of [watching, other]) await page.send({ type: 'inspect', on: false });
    expect(active()).toBe('puzzle.password.othersTurn');
    expect(other.feeds).not.toHaveProperty('inspection');
  });

  test('are laid out with every state and transition, and nothing on top of anything else', async () => {
    const measure = (text) => text.length * 7;
    const apart = (a, b) =>
      a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;
    for (const { shape } of Object.values(await chartsOf(await openServer()))) {
      const boxes = within(layOutChart(shape, { width: 1000, height: 550 }, measure));
      expect(boxes.map(({ state }) => state.id)).toEqual(within(shape).map(({ id }) => id));
      const captions = boxes.flatMap(({ notes, lines }) => [
        ...notes,
        ...lines.flatMap((line) => line.captions),
      ]);
      expect(captions).toHaveLength(within(shape).flatMap(({ arrows }) => arrows).length);

      for (const box of boxes) {
        const labels = box.lines
          .filter((line) => line.captions.length)
          .map(({ label, captions }) => {
            const [width, height] = [
              Math.max(...captions.map(textOf).map(measure)),
              captions.length * CAPTION_HEIGHT,
            ];
            return { x: label.x - width / 2, y: label.y - height / 2, width, height };
          });
        for (const { points, from, to } of box.lines) {
          const others = box.children.filter(({ state }) => state.id !== from && state.id !== to);
          const legs = points.slice(1).map((end, index) => around(points[index], end));
          expect(
            legs.every((leg) => others.every((other) => apart(leg, other))),
            `${from} to ${to}`,
          ).toBe(true);
        }
        const things = [...box.children, ...labels];
        for (const [index, thing] of things.entries()) {
          expect(
            things.slice(0, index).every((other) => apart(thing, other)),
            box.state.id,
          ).toBe(true);
          const room = [
            thing.x,
            thing.y,
            box.width - thing.x - thing.width,
            box.height - thing.y - thing.height,
          ];
          expect(Math.min(...room), box.state.id).toBeGreaterThanOrEqual(0);
        }
      }
    }
  });
});
