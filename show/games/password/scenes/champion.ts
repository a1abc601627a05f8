import { cell, centred } from '../../../stage/box.ts';
import { label, money, plate, text } from '../../../stage/marks.ts';
import { bug } from '../../../stage/parts/captions.ts';
import { hero } from '../../../stage/parts/hero.ts';
import { counted } from '../../../stage/parts/people.ts';
import { potsOf, purse, rolling, slice } from '../../../stage/parts/plates.ts';
import { hasCue, piece } from '../../../stage/piece.ts';
import type { SceneOf, Script } from '../../../stage/scenes/script.ts';
import { formatMoney } from '../../../wire/money.ts';

const FRAME = centred(210, 1320, 540);

export const champion: Script<SceneOf<'champion'>> = {
  podiums: false,
  draw({ name, wins, total, retires, pots }, { view }) {
    const [room, record, takings] = [
      slice(FRAME, 66, 230, 70),
      slice(FRAME, 296, 60, 70),
      centred(582, 860, 120),
    ];
    const story = `${counted(wins, 'win')} · ${retires ? 'retires undefeated' : 'back for the next game'}`;
    const purses = potsOf(pots);
    const row = centred(850, purses.length * 540 - 30, 150);
    return [
      ...hero(FRAME, 'Champion', 'crown'),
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
          pot.name,
          cell(row, purses.length, purses.length, 30, i),
          `Next ${pot.name}`,
          pot.amount,
          view.unit,
          1100 + i * 150,
        ),
      ),
    ];
  },
  strap: ({ name, wins, total }, { view }) => ({
    heading: `Champion · ${counted(wins, 'win')}`,
    cells: [
      { text: name, tone: 'gold', icon: 'crown' },
      { text: formatMoney(total, view.unit), tone: 'card' },
    ],
  }),
  flourish: (_, cues) => (hasCue(cues, 'champion') ? [{ kind: 'searchlights' }] : []),
};
