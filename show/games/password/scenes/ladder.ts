import { box, centred, inset } from '../../../stage/box.ts';
import { icon, label, money, plate } from '../../../stage/marks.ts';
import { endOf, heading, namedPots, purse } from '../../../stage/parts/plates.ts';
import { playsForPoints } from '../../../stage/parts/prizes.ts';
import { type Piece, piece } from '../../../stage/piece.ts';
import type { SceneDefinition, SceneOf } from '../../../stage/scenes/definition.ts';
import { messages } from './messages.ts';

type Ladder = SceneOf<'ladder'>;

export const POT_NAMES = { cashword: messages.cashword(), jackpot: messages.jackpot() };

const MOST_RUNGS = 6;
const TOWER = centred(152, 860, 618);

/** The rounds on show, lowest first: a window that climbs with the game. */
function roundsShown({ rungs, round }: Ladder): number[] {
  const top = Math.max(round, Math.min(rungs.length, Math.max(MOST_RUNGS, round + 1)));
  const count = Math.min(top, MOST_RUNGS);
  return Array.from({ length: count }, (_, i) => top - count + i + 1);
}

const worthOf = ({ rungs }: Ladder, round: number) => rungs[Math.min(round, rungs.length) - 1] ?? 0;

function rungs(scene: Ladder, unit: string): Piece[] {
  const rounds = roundsShown(scene);
  const pitch = Math.min(150, 548 / rounds.length);
  const place = (step: number) => centred(468 + (rounds.length / 2 - step - 1) * pitch, 760, pitch - 14);
  const pieces = rounds.map((round, step) => {
    const area = place(step);
    const team = scene.won[round - 1];
    const tone = round === scene.round ? 'gold' : (team ?? (round < scene.round ? 'dim' : 'panel'));
    const marks = [
      plate(area, tone, { lit: tone === 'gold' }),
      label(box(area.x + 66, area.y + 8, 170, area.h - 16), messages.round({ round }), tone, 42, 'left'),
      money(
        box(area.x + 246, area.y + 8, area.w - 316, area.h - 16),
        worthOf(scene, round),
        unit,
        tone,
        area.h * 0.54,
      ),
      team ? icon(endOf(area, team, 34, 20), team, tone) : null,
    ];
    return piece(`rung-${round}`, area, marks, { enter: 'flip', change: 'flip', wait: 200 + step * 110 });
  });
  const step = rounds.indexOf(scene.round);
  const pointers = (['a', 'b'] as const).map((side) => {
    const at = (level: number) => endOf(place(level), side, 76, -58);
    const marks = [
      plate(at(step), 'card', { lit: true }),
      icon(inset(at(step), 18), side === 'a' ? 'b' : 'a', 'card'),
    ];
    return piece(`pointer-${side}`, at(step), marks, {
      enter: 'slam',
      from: step > 0 ? at(step - 1) : undefined,
      wait: 700,
    });
  });
  return [...pieces, ...pointers];
}

export const ladder: SceneDefinition<Ladder> = {
  podiums: true,
  draw(scene, input) {
    const { view } = input;
    const pots = namedPots(input, scene.pots, POT_NAMES);
    return [
      ...heading(playsForPoints(input) ? messages.pointsLadder() : messages.moneyLadder()),
      piece('tower', TOWER, [plate(TOWER, 'board', { marquee: true })], { enter: 'open' }),
      ...rungs(scene, view.unit),
      ...purse(
        'goal',
        box(106, 386, 380, 150),
        messages.toWin(),
        { amount: scene.goal, unit: view.unit },
        500,
      ),
      ...pots.flatMap(({ key, name, stake }, i) =>
        purse(key, box(1434, 386 + (i - (pots.length - 1) / 2) * 176, 380, 150), name, stake, 650 + i * 150),
      ),
    ];
  },
  strap: (scene, { view }) => ({
    heading: messages.round({ round: scene.round }),
    cells: roundsShown(scene).map((round) => ({
      text: { amount: worthOf(scene, round), unit: view.unit },
      tone: round === scene.round ? 'gold' : 'panel',
      icon: round === scene.round ? 'b' : undefined,
    })),
  }),
};
