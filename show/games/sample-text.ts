import { SAMPLE_PICTURES as PICTURES } from '../stage/samples/pictures.ts';
import type { SampleText } from '../stage/samples/sample.ts';
import { LIMITS, type Production } from '../wire/production.ts';
import { type Players, SEATS } from '../wire/terms.ts';

const NAMES = { p1: 'Amara', p2: 'Ben', p3: 'Chloe', p4: 'Dev' };
const LINES = {
  p1: 'Runs the Leeds office, and marathons',
  p2: 'Has never lost at Scrabble',
  p3: 'Speaks four languages before coffee',
  p4: 'Joined on Monday',
};

/** `write` gives each piece of text from its everyday words and its limit. */
const produced = (players: Players, write: (everyday: string, limit: number) => string): Production => ({
  credits: {
    host: write('Morgan Reyes', LIMITS.name),
    client: write('Larkfield', LIMITS.name),
    date: write('12 December', LIMITS.name),
  },
  slides: [],
  sponsors: [
    { id: 'sample', name: write('Larkfield Coffee', LIMITS.name), logo: PICTURES.logo, presents: [] },
  ],
  prizes: {
    cashword: { name: write('A luxury hamper', LIMITS.name), picture: PICTURES.hamper },
    jackpot: { name: write('A week in the sun', LIMITS.name), picture: PICTURES.holiday },
    game: { name: write('A picnic for two', LIMITS.name), picture: PICTURES.hamper },
  },
  profiles: SEATS.map((seat) => ({
    name: players[seat],
    line: write(LINES[seat], LIMITS.line),
    photo: PICTURES[seat],
  })),
});

const longest = (everyday: string, limit: number) => everyday.padEnd(limit, ` and ${everyday}`);

export const EVERYDAY: SampleText = {
  players: NAMES,
  production: produced(NAMES, (everyday) => everyday),
  teamNames: { a: 'The Night Owls', b: 'Word Nerds' },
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
  production: produced(LONG_NAMES, longest),
  teamNames: { a: longest('The Night Owls', 40), b: longest('Word Nerds', 40) },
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

/** The samples in the README's clip, each with its seconds. */
export const CLIP: [name: string, seconds: number][] = [
  ['introducing-with-photo', 2.2],
  ['puzzle-buzz', 1.4],
  ['puzzle-solved', 4.3],
  ['alphabetics-last-word', 1.6],
  ['jackpot-prize', 7.5],
];
