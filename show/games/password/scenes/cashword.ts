import { centred, inset } from '../../../stage/box.ts';
import { icon, label, money, plate, text } from '../../../stage/marks.ts';
import { hero } from '../../../stage/parts/hero.ts';
import { lamps, rolling, slice } from '../../../stage/parts/plates.ts';
import { hasCue, piece } from '../../../stage/piece.ts';
import type { SceneDefinition, SceneOf } from '../../../stage/scenes/definition.ts';
import { messages } from './messages.ts';

const FRAME = centred(200, 1200, 500);
const WORD = centred(530, 960, 124);
const RIBBONS = {
  ready: messages.cashword(),
  playing: messages.cashword(),
  won: messages.cashwordWon(),
  lost: messages.cashwordLost(),
};

export const cashword: SceneDefinition<SceneOf<'cashword'>> = {
  podiums: true,
  litTeam: ({ team }) => team,
  draw({ phase, pot, nextPot, clues, cluesLeft, word }, { view }) {
    const over = phase === 'won' || phase === 'lost';
    const grown = phase === 'lost' && nextPot !== null;
    const note = slice(FRAME, 248, 64, 160);
    const status = over
      ? [
          label(
            note,
            grown ? messages.inThePot() : phase === 'won' ? messages.inTheBank() : messages.passwordWas(),
            'board',
            46,
          ),
        ]
      : [
          ...lamps({ ...inset(note, 0, 8), x: note.x + 150, w: 280 }, clues, cluesLeft, 'gold'),
          label(
            { ...note, x: note.x + 450, w: 330 },
            messages.cluesLeft({ count: cluesLeft }),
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
        ? { text: messages.potNextTime({ pot: { amount: nextPot ?? pot, unit: view.unit } }), tone: 'panel' }
        : {
            text: { amount: pot, unit: view.unit },
            tone: 'gold',
            icon: phase === 'won' ? 'star' : undefined,
          },
      { text: word ?? messages.cluesLeft({ count: cluesLeft }), tone: 'card' },
    ],
  }),
  flourish: (_, cues) => (hasCue(cues, 'pot-win') ? [{ kind: 'confetti' }] : []),
};
