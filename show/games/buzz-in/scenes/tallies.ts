import { box, cell, centred, inset } from '../../../stage/box.ts';
import { icon, plate, text } from '../../../stage/marks.ts';
import { bug } from '../../../stage/parts/captions.ts';
import { banner, endOf, heading } from '../../../stage/parts/plates.ts';
import { buzzLight } from '../../../stage/parts/podiums.ts';
import { type Piece, piece, type SceneInput } from '../../../stage/piece.ts';
import type { SceneDefinition } from '../../../stage/scenes/definition.ts';
import type { Race } from '../../../wire/buzzers.ts';
import type { BuzzInScene } from '../scene.ts';
import { messages } from './messages.ts';

const CALL = centred(176, 1100, 170);

const callOf = (race: Race | null) =>
  race?.winner?.name ?? (race?.armed ? messages.buzzersOpen() : messages.standBy());

function draw({ players }: BuzzInScene, { race }: SceneInput): Piece[] {
  const columns = players.length > 9 ? 4 : players.length > 4 ? 3 : 2;
  const height = Math.min(610, Math.ceil(players.length / columns) * 190);
  const grid = centred(390 + (610 - height) / 3, columns > 2 ? 1700 : 1400, height);
  const plates = players.map(({ id, name, tally }, i) => {
    const area = cell(grid, players.length, columns, 20, i);
    const out = !!race && (race.lockedOut.includes(id) || race.falseStarts.includes(id));
    const tone = race?.winner?.id === id ? 'card' : out ? 'dim' : 'panel';
    const count = endOf(area, 'b', Math.min(110, area.h - 48), 20);
    const indent = out ? 68 : 24;
    const room = box(area.x + indent, area.y + 12, count.x - area.x - indent - 12, area.h - 24);
    const marks = [
      plate(area, tone, { lit: tone === 'card' }),
      out && icon(endOf(area, 'a', 40, 18), 'barred', tone),
      text(room, name, tone, { size: area.h * 0.46, lines: 3, align: 'left' }),
      plate(count, 'gold', { sunk: true }),
      text(inset(count, 8), tally, 'gold', { face: 'wide', size: count.h * 0.58 }),
    ];
    return piece(`racer-${id}`, area, marks, { enter: 'flip', wait: i * 35 });
  });
  const call = race?.winner
    ? buzzLight(CALL, race.winner.name)
    : banner('call', CALL, callOf(race), race?.armed ? 'good' : 'deep', {
        enter: undefined,
        change: undefined,
      });
  return [bug(), ...heading(messages.heading()), call, ...plates];
}

export const tallies: SceneDefinition<BuzzInScene> = {
  podiums: false,
  drawsBuzzLight: true,
  racers: ({ players }) => players,
  draw,
  strap: (_, { race }) => ({ heading: messages.heading(), cells: [{ text: callOf(race), tone: 'card' }] }),
};
