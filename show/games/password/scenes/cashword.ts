import { centred, inset } from '../../../stage/box.ts';
import { onBeat, RULING_SOUND_MS, reached } from '../../../stage/build-up.ts';
import { icon, label, type Mark, money, plate, text } from '../../../stage/marks.ts';
import { hero } from '../../../stage/parts/hero.ts';
import { lamps, rolling, slice } from '../../../stage/parts/plates.ts';
import { playsForPoints, prizeFor, prizeMarks, stakeFor, stakeInWords } from '../../../stage/parts/prizes.ts';
import { hasCue, type Piece, piece, type SceneInput } from '../../../stage/piece.ts';
import type { SceneDefinition, SceneOf } from '../../../stage/scenes/definition.ts';
import type { MessageValue } from '../../../wire/catalogue.ts';
import { messages } from './messages.ts';

type Cashword = SceneOf<'cashword'>;

const FRAME = centred(200, 1200, 500);
const POT = slice(FRAME, 62, 184, 70);
const NOTE = slice(FRAME, 248, 64, 160);
const WORD = centred(530, 960, 124);
const RIBBONS = {
  ready: messages.cashword(),
  playing: messages.cashword(),
  won: messages.cashwordWon(),
  lost: messages.cashwordLost(),
};

/** The word is turned over first. What it means for the pot follows on the fanfare's second chord. */
const OUTCOME_AT = onBeat(3, RULING_SOUND_MS);
const FINISH_AT = onBeat(6, RULING_SOUND_MS);

const phaseShown = ({ phase }: Cashword, input: SceneInput) =>
  reached(input, OUTCOME_AT) ? phase : 'playing';

function stakeShown(scene: Cashword, input: SceneInput) {
  const grown = phaseShown(scene, input) === 'lost' ? scene.nextPot : null;
  return stakeFor(input, 'cashword', grown ?? scene.pot);
}

function outcome(scene: Cashword, input: SceneInput): MessageValue {
  const phase = phaseShown(scene, input);
  const isMoney = !playsForPoints(input) && !prizeFor(input, 'cashword');
  if (phase === 'lost' && scene.nextPot !== null)
    return isMoney ? messages.inThePot() : messages.stillToWin();
  return phase === 'won' && isMoney ? messages.inTheBank() : messages.passwordWas();
}

function status(scene: Cashword, input: SceneInput): Mark[] {
  const { phase, clues, cluesLeft } = scene;
  if (phase === 'won' || phase === 'lost') return [label(NOTE, outcome(scene, input), 'board', 46)];
  return [
    ...lamps({ ...inset(NOTE, 0, 8), x: NOTE.x + 150, w: 280 }, clues, cluesLeft, 'gold'),
    label(
      { ...NOTE, x: NOTE.x + 450, w: 330 },
      messages.cluesLeft({ count: cluesLeft }),
      'board',
      46,
      'left',
    ),
  ];
}

function pot(scene: Cashword, input: SceneInput): Piece {
  const { amount, unit, prize } = stakeShown(scene, input);
  return prize
    ? piece('prize', POT, prizeMarks(POT, prize, 'relief', 100), { enter: 'slam', wait: 300 })
    : rolling('pot', money(POT, amount, unit, 'relief', 140), { rollFrom: 0, wait: 300 });
}

export const cashword: SceneDefinition<Cashword> = {
  podiums: true,
  litTeam: ({ team }) => team,
  buildUp: (_, cues) => (hasCue(cues, 'pot-win', 'round-lost') ? [OUTCOME_AT] : []),
  holdsCaption: (_, input) => !reached(input, OUTCOME_AT),
  draw(scene, input) {
    const phase = phaseShown(scene, input);
    const face = scene.word
      ? [plate(WORD, 'card'), text(inset(WORD, 40, 10), scene.word, 'card', { face: 'wide', size: 78 })]
      : [plate(WORD, 'dim', { edge: 'gold' }), icon(inset(WORD, 26), 'keyhole', 'accent')];
    const lost = phase === 'lost';
    return [
      ...hero(FRAME, RIBBONS[phase], lost ? 'cross' : 'star', lost ? 'card' : 'gold').filter(
        ({ key }) => key !== 'rays' || phase === 'won' || phase === 'ready',
      ),
      pot(scene, input),
      piece('status', NOTE, status(scene, input), { enter: 'fade', change: 'pop', wait: 400 }),
      piece('word', WORD, face, { enter: 'flip', change: 'over', wait: 500 }),
    ];
  },
  strap(scene, input) {
    const phase = phaseShown(scene, input);
    const stake = stakeShown(scene, input);
    const [words, picture] = [stakeInWords(stake), stake.prize?.picture];
    return {
      heading: RIBBONS[phase],
      cells: [
        phase === 'lost'
          ? { text: stake.prize ? words : messages.potNextTime({ pot: words }), picture, tone: 'panel' }
          : { text: words, picture, tone: 'gold', icon: phase === 'won' ? 'star' : undefined },
        { text: scene.word ?? messages.cluesLeft({ count: scene.cluesLeft }), tone: 'card' },
      ],
    };
  },
  flourish: (_, cues) =>
    hasCue(cues, 'pot-win')
      ? [
          { kind: 'sparks', from: WORD, wait: 170 },
          { kind: 'cannons', from: inset(FRAME, -80, -60), wait: FINISH_AT },
        ]
      : [],
};
