import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inert } from '../../show/chat/lines.ts';
import { SEATS } from '../../show/wire/terms.ts';
import { eveningOf, pairs } from '../plan/support.ts';
import { judge, material, studio } from '../support/studio.ts';
import { choose, make, shows } from './random-show.ts';

/** The same material with every word changed. Alphabetics' first letters are public, so they stay. */
const disguise = (word) => `${word}~${'X'.repeat(word.length % 3)}`;

const CROWD = { door: 'nickname', hasSeen: () => false, scene: null, putUp: false, topTenDue: false };

/** What the rules say that the room may know, worked out from the charts and not from any view. */
function revealed({ table }) {
  const chart = table?.charts.round;
  if (!chart) return [];
  const { context } = chart;
  const over = chart.status === 'done';
  switch (chart.machine.id) {
    case 'puzzle':
      return over
        ? [context.puzzle.answer, ...context.puzzle.words]
        : context.puzzle.words.slice(0, context.board.length);
    case 'cashword':
      return over ? [context.word] : [];
    case 'word':
      return over ? [context.word.answer] : [];
    case 'alphabetics':
    case 'lightning':
      return context.words.filter(Boolean).filter((_, index) => over || context.marks[index] === 'right');
    case 'card':
      return over
        ? [context.card.answer, ...context.card.words]
        : context.picked.map((place) => context.card.words[place]);
    default: {
      const told = chart.matches({ tossUp: 'won' }) || chart.matches({ tossUp: 'unclaimed' });
      return context.card
        ? [...context.card.words.slice(0, context.cluesRead), ...(told ? [context.card.answer] : [])]
        : [];
    }
  }
}

/** Who gives now, and what that lets them see. */
function given({ table }, { turn, word, awaiting, segment }) {
  const chart = table?.charts.round;
  if (chart?.status !== 'active' || segment === 'toss-up') return { seats: [], words: [] };
  if (segment === 'alphabetics') return { seats: [turn.giver], words: chart.context.words };
  if (segment === 'lightning') return { seats: [turn.giver], words: [word] };
  if (segment === 'word')
    return chart.machine.id === 'word'
      ? { seats: turn.giver === 'p1' || turn.giver === 'p3' ? ['p1', 'p3'] : ['p2', 'p4'], words: [word] }
      : { seats: [], words: [] };
  if (!['guess', 'option', 'pick'].includes(awaiting)) return { seats: [], words: [] };
  const seats = chart.context.pairs
    ? Object.values(chart.context.pairs).map(({ giver }) => giver)
    : [turn.giver];
  return { seats, words: [word, ...(chart.context.card?.words ?? [])] };
}

test('changing every unrevealed word changes no byte sent to a screen that may not know it', () => {
  let secretsSent = 0;
  const segments = new Set();
  fc.assert(
    fc.property(shows(), ({ format, rules, rolls }) => {
      const plain = studio({ rules });
      const changed = studio({ rules, queues: material({ spell: disguise }) });
      // One show in three is an evening.
      const evening = eveningOf('round-robin', pairs(4), { format, length: 'standard', without: [] });
      if (rolls.length % 3 === 0) for (const game of [plain, changed]) game.send(evening);
      for (const roll of rolls) {
        const move = choose(plain, format, roll);
        expect(make(changed, move)).toBe(make(plain, move));
        const giving = given(plain.show.state, plain.state);
        const [{ chat, players }, other] = [plain.view('host'), changed.view('host')];
        const undisguise = (text, word) => text.replaceAll(inert(disguise(word)), word);
        expect(revealed(plain.show.state).reduce(undisguise, other.chat.board)).toBe(chat.board);
        expect(giving.words.reduce(undisguise, other.chat.givers ?? '')).toBe(chat.givers ?? '');
        const told = [...giving.seats.map((seat) => players[seat]), ...giving.words];
        expect(told.filter((text) => !chat.givers.includes(text))).toEqual([]);
        for (const screen of ['stage', 'stream', 'givers', 'waiting', 'crowd', ...SEATS]) {
          const gives = screen === 'givers' || giving.seats.includes(screen);
          const mayKnow = [...revealed(plain.show.state), ...(gives ? giving.words : [])];
          const sent = (game) => JSON.stringify([game.view(screen, { crowd: CROWD }), game.cues]);
          expect(
            mayKnow.reduce(
              (bytes, word) => bytes.replaceAll(`"${disguise(word)}"`, `"${word}"`),
              sent(changed),
            ),
          ).toBe(sent(plain));
          if (gives && giving.words.length) {
            expect(plain.view(screen).secret.word).toBe(plain.state.word);
            secretsSent += 1;
            segments.add(plain.state.segment);
          }
        }
      }
    }),
    { seed: 1961, numRuns: 30 },
  );
  expect(secretsSent).toBeGreaterThan(1000);
  expect([...segments].sort()).toEqual(['alphabetics', 'card', 'cashword', 'lightning', 'puzzle', 'word']);
});

test('while the buzz-in round has the stage, no word of the game behind it reaches any screen but the host, not even the presenter', () => {
  const hidden = new Set();
  fc.assert(
    fc.property(shows(), ({ format, rules, rolls }) => {
      const games = [studio({ rules }), studio({ rules, queues: material({ spell: disguise }) })];
      // With the word told to viewers at home, which is the most that the stream is ever sent.
      const sent = (game) =>
        JSON.stringify([
          game.cues,
          ...['stage', 'stream', 'house', 'givers', 'crowd', ...SEATS, 'presenter'].map((screen) =>
            game.view(screen, { tellViewers: true, crowd: CROWD }),
          ),
        ]);
      for (const roll of rolls) {
        const move = choose(games[0], format, roll);
        for (const game of games) make(game, move);
        if (roll % 3) continue;
        if (games[0].state.word) hidden.add(games[0].state.segment);
        const [plain, changed] = games.map((game) => {
          game.send({ type: 'buzz-in', on: true });
          const asking = sent(game);
          game.buzz('p2');
          const answering = sent(game);
          game.buzz(null);
          game.send({ type: 'buzz-in', on: false });
          return [asking, answering];
        });
        expect(changed).toEqual(plain);
      }
    }),
    { seed: 1961, numRuns: 20 },
  );
  expect([...hidden].sort()).toEqual([
    'alphabetics',
    'card',
    'cashword',
    'lightning',
    'puzzle',
    'toss-up',
    'word',
  ]);
});

/** What a player might type now. Each show's own word is used, so the two differ wherever it could leak. */
function typedMove(game, roll, noHost) {
  const { word, awaiting } = game.state;
  const answer = awaiting === 'solve' ? game.show.state.table.drawn.answer : word;
  const open = game.show.state.table?.charts.round?.context.marks?.lastIndexOf('open') ?? -1;
  const another = (open >= 0 && game.show.state.table.charts.round.context.words[open]) || word;
  const clues = ['pony', word, `my ${word} is`, [...(word ?? '')].join(' '), another];
  // With a host, a right guess is shown before the word is: it is the guesser's own to tell.
  const guesses = ['zebra', ...(noHost ? [answer, answer] : [])];
  return roll % 2
    ? { type: 'clue', text: clues[roll % clues.length] ?? 'pony' }
    : { type: 'guess', text: guesses[(roll >> 3) % guesses.length] ?? 'zebra' };
}

test.each([false, true])(
  'nor does typing, and with no host (%s) only the givers may know',
  async (noHost) => {
    await judge.ready();
    const withheldIn = new Set();
    const room = { tellViewers: noHost };
    const screens = [
      'stage',
      'stream',
      'crowd',
      ...SEATS,
      ...(noHost ? ['host', 'presenter', 'givers', 'house'] : []),
    ];
    fc.assert(
      fc.property(shows(), ({ format, rules, rolls }) => {
        const plain = studio({ rules, noHost });
        const changed = studio({ rules, noHost, queues: material({ spell: disguise }) });
        for (const [index, roll] of rolls.entries()) {
          const types = index % 3 === 0;
          const move = choose(plain, format, roll);
          // A spelled clue is public, but cannot be told from its disguise.
          if (move.type === 'spell') continue;
          const [one, other] = [plain, changed].map((game) =>
            make(game, types ? typedMove(game, roll, noHost) : move),
          );
          expect(other).toBe(one);
          if (!types && !plain.view('stage').typed && index % 4) continue;
          const giving = given(plain.show.state, plain.state);
          for (const screen of screens) {
            const mayKnow = [
              ...revealed(plain.show.state),
              ...(giving.seats.includes(screen) ? giving.words : []),
            ];
            // The board for a chat widens a tilde, which would be markup there.
            const sent = (game) => JSON.stringify([game.view(screen, room), game.cues]).replaceAll('～', '~');
            expect(
              mayKnow.reduce((bytes, word) => bytes.replaceAll(disguise(word), word), sent(changed)),
            ).toBe(sent(plain));
          }
          if (plain.view('stage').typed?.some(({ text }) => text === null))
            withheldIn.add(plain.state.segment);
        }
      }),
      { seed: 1961, numRuns: 10 },
    );
    expect([...withheldIn]).toEqual(expect.arrayContaining(['alphabetics', 'puzzle', 'word']));
  },
);
