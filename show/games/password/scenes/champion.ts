import { cell, centred } from '../../../stage/box.ts';
import { label, money, plate, text } from '../../../stage/marks.ts';
import { bug } from '../../../stage/parts/captions.ts';
import { hero } from '../../../stage/parts/hero.ts';
import { namedPots, purse, rolling, slice } from '../../../stage/parts/plates.ts';
import { hasCue, piece } from '../../../stage/piece.ts';
import type { SceneDefinition, SceneOf } from '../../../stage/scenes/definition.ts';
import { messages } from './messages.ts';

const FRAME = centred(210, 1320, 540);
const NEXT_POT_NAMES = { cashword: messages.nextCashword(), jackpot: messages.nextJackpot() };

export const champion: SceneDefinition<SceneOf<'champion'>> = {
  podiums: false,
  draw({ name, wins, total, retires, sitsOut, pots }, { view }) {
    const [room, record, takings] = [
      slice(FRAME, 66, 230, 70),
      slice(FRAME, 296, 60, 70),
      centred(582, 860, 120),
    ];
    const story = messages[retires ? 'retires' : sitsOut ? 'wins' : 'returns']({ wins });
    const purses = namedPots(pots, NEXT_POT_NAMES);
    const row = centred(850, purses.length * 540 - 30, 150);
    return [
      ...hero(FRAME, messages.champion(), 'crown'),
      bug(),
      piece('name', room, [text(room, name, 'relief', { face: 'wide', size: 170, lines: 2 })], {
        enter: 'slam',
        wait: 300,
      }),
      piece('record', record, [label(record, story, 'board', 46)], { enter: 'fade', wait: 600 }),
      piece('takings', takings, [plate(takings, 'card')], { enter: 'open', wait: 600 }),
      rolling('total', money(slice(takings, 10, 100, 36), total, view.unit, 'card', 76), {
        rollFrom: 0,
        wait: 800,
      }),
      ...purses.flatMap((pot, i) =>
        purse(
          pot.key,
          cell(row, purses.length, purses.length, 30, i),
          pot.name,
          pot.amount,
          view.unit,
          1100 + i * 150,
        ),
      ),
    ];
  },
  strap: ({ name, wins, total }, { view }) => ({
    heading: messages.championWithWins({ wins }),
    cells: [
      { text: name, tone: 'gold', icon: 'crown' },
      { text: { amount: total, unit: view.unit }, tone: 'card' },
    ],
  }),
  flourish: (_, cues) => (hasCue(cues, 'champion') ? [{ kind: 'searchlights' }] : []),
};
