import { centred, inset } from '../../../stage/box.ts';
import { icon, label, money, plate, text } from '../../../stage/marks.ts';
import { hero } from '../../../stage/parts/hero.ts';
import { counted } from '../../../stage/parts/people.ts';
import { lamps, rolling, slice } from '../../../stage/parts/plates.ts';
import { hasCue, piece } from '../../../stage/piece.ts';
import type { SceneOf, Script } from '../../../stage/scenes/script.ts';
import { formatMoney } from '../../../wire/money.ts';

const FRAME = centred(200, 1200, 500);
const WORD = centred(530, 960, 124);
const RIBBONS = { ready: 'Cashword', playing: 'Cashword', won: 'Cashword won', lost: 'Not this time' };

export const cashword: Script<SceneOf<'cashword'>> = {
  podiums: true,
  honours: ({ team }) => team,
  draw({ phase, pot, nextPot, clues, cluesLeft, word }, { view }) {
    const over = phase === 'won' || phase === 'lost';
    const grown = phase === 'lost' && nextPot !== null;
    const note = slice(FRAME, 248, 64, 160);
    const status = over
      ? [
          label(
            note,
            grown ? 'In the pot next time' : phase === 'won' ? 'In the bank' : 'The password was',
            'board',
            46,
          ),
        ]
      : [
          ...lamps({ ...inset(note, 0, 8), x: note.x + 150, w: 280 }, clues, cluesLeft, 'gold'),
          label(
            { ...note, x: note.x + 450, w: 330 },
            `${counted(cluesLeft, 'clue')} left`,
            'board',
            46,
            'left',
          ),
        ];
    const face = word
      ? [plate(WORD, 'card'), text(inset(WORD, 40, 10), word, 'card', { face: 'wide', size: 78 })]
      : [plate(WORD, 'dim', { edge: 'gold' }), icon(inset(WORD, 26), 'keyhole', 'accent')];
    const figures = money(slice(FRAME, 70, 176, 70), grown ? nextPot : pot, view.unit, 'relief', 140);
    return [
      ...hero(
        FRAME,
        RIBBONS[phase],
        phase === 'lost' ? 'cross' : 'star',
        phase === 'lost' ? 'card' : 'gold',
      ).filter(({ key }) => key !== 'rays' || phase === 'won' || phase === 'ready'),
      rolling('pot', figures, { rollFrom: 0, wait: 300 }),
      piece('status', note, status, { enter: 'fade', change: 'pop', wait: 400 }),
      piece('word', WORD, face, { enter: 'flip', change: 'flip', wait: 500 }),
    ];
  },
  strap: ({ pot, nextPot, word, cluesLeft, phase }, { view }) => ({
    heading: RIBBONS[phase],
    cells: [
      phase === 'lost'
        ? { text: `${formatMoney(nextPot ?? pot, view.unit)} next time`, tone: 'panel' }
        : { text: formatMoney(pot, view.unit), tone: 'gold', icon: phase === 'won' ? 'star' : undefined },
      { text: word ?? `${counted(cluesLeft, 'clue')} left`, tone: 'card' },
    ],
  }),
  flourish: (_, cues) => (hasCue(cues, 'pot-win') ? [{ kind: 'confetti' }] : []),
};
