import type { SampleText } from '../stage/samples/sample.ts';

export const EVERYDAY: SampleText = {
  players: { p1: 'Amara', p2: 'Ben', p3: 'Chloe', p4: 'Dev' },
  gameName: 'Super Password',
  pots: { cashword: 4000, jackpot: 20_000 },
  unit: 'sats',
  amount: (everyday) => everyday,
  passwords: ['TOWER', 'COAST', 'STAIRS', 'WARNING', 'BEAM'],
  answer: 'LIGHTHOUSE',
  alphabet: 'ANCHOR BALLOON CANDLE DESERT ENGINE FEATHER GARDEN HAMMER ISLAND JUNGLE'.split(' '),
  clues: 'KEEPER ROCKS SPIRAL FOG STRIPES LAMP SHIPS LONELY FLASH'.split(' '),
  rulesHeading: 'The puzzle',
  rules: [
    'Give your partner a one-word clue to the password.',
    'Every password goes up on the board.',
    'Guess a password and you may try the puzzle.',
    'Solve the puzzle to win the round.',
  ],
  guests: 'Amara Ben Chloe Dev Esther Farid Grace Hugo Imani Jonas Kiko Luis Mei Noor Oscar Priya'.split(' '),
};

const LONG_NAMES = {
  p1: 'Wolfgang-Maximilian Ångström-Wawrzyńczak',
  p2: 'Александра Константиновна Преображенская',
  p3: 'Κωνσταντίνος Παπαδημητρακόπουλος-Ψαρράς',
  p4: '欧阳建国·司马相如 Nguyễn Thị Phương Thảo',
};

/** Forty-character names, a sixty-character answer, nine-digit money and four alphabets. */
export const WORST: SampleText = {
  ...EVERYDAY,
  players: LONG_NAMES,
  unit: 'satoshis',
  amount: (everyday) => (everyday ? 999_999_999 - everyday : 0),
  passwords: [
    'ANTIDISESTABLISHMENTARIANISM',
    'ДОСТОПРИМЕЧАТЕЛЬНОСТЬ',
    'ΗΛΕΚΤΡΟΕΓΚΕΦΑΛΟΓΡΑΦΗΜΑ',
    '万里长城',
    'ÉCLAIR À LA CRÈME',
  ],
  answer: 'THE WONDERFUL WORLDWIDE WAREHOUSE OF MAMMOTH WOOLLEN MITTENS',
  alphabet:
    'ARCHAEOLOGIST BUTTERSCOTCH CHRYSANTHEMUM DÉBUTANTE ENCYCLOPAEDIA FLABBERGASTED GRANDDAUGHTER HIPPOPOTAMUS INTERNATIONAL JUXTAPOSITION'.split(
      ' ',
    ),
  clues: [
    'ANTIDISESTABLISHMENTARIANISM',
    'ДОСТОПРИМЕЧАТЕЛЬНОСТЬ',
    'ΗΛΕΚΤΡΟΕΓΚΕΦΑΛΟΓΡΑΦΗΜΑ',
    '万里长城',
    'ÉCLAIR À LA CRÈME',
    'I',
    'WOMWOMWOM',
    'NEW SOUTH WALES',
    'ÅNGSTRÖM',
  ],
  rules: Array.from(
    { length: 6 },
    () =>
      'All ten passwords within the time win the jackpot of 999,999,999 satoshis; otherwise each right word pays 999,999,999 satoshis.',
  ),
  guests: Array.from({ length: 4 }, () => Object.values(LONG_NAMES)).flat(),
};
