import { expect, test } from 'vitest';
import { inert } from '../../show/chat/lines.ts';
import { pseudo } from '../messages/catalogues.ts';
import { studio } from '../support/studio.ts';

const chat = (game) => game.view('host').chat;

test('a puzzle reads as a board and a private message', () => {
  const game = studio();
  game.start();
  game.play('right', 'wrong');
  game.settle();
  expect(chat(game)).toMatchInlineSnapshot(`
    {
      "board": "Round 1 for 200 satoshis
    1. P1W1 ✓
    2. ??? ◀
    3. ???
    4. ???
    5. ???
    Answer: ???
    4 clues left
    Ben gives to Ana
    Ana and Ben: 0 satoshis
    Cleo and Dev: 0 satoshis",
      "givers": "For Ben and Dev only
    The password is: P1W2",
    }
  `);
});

test('with no host the desk gets the board and no message', () => {
  const game = studio();
  game.start();
  expect(game.view('host', { noHost: true }).chat).toEqual({ givers: null, board: chat(game).board });
});

test('the buzz-in round has its tallies, and nothing of the game behind it', () => {
  const game = studio();
  game.start();
  game.send({ type: 'buzz-in', on: true }, { type: 'right', player: 'p2' });
  expect(chat(game)).toEqual({ givers: null, board: 'Buzz-in round\nAna: 0\nBen: 1\nCleo: 0\nDev: 0' });
});

test.each(['super-password', 'pass-ackwords', 'password-1961'])(
  "every line of %s is in the show's language",
  (format) => {
    const game = studio({ say: pseudo });
    game.start(format);
    const { givers, board } = chat(game);
    expect(`${givers}\n${board}`.split('\n').filter((line) => !/^⟦.*⟧$/.test(line))).toEqual([]);
  },
);

test('a name cannot ping, command or format', () => {
  const game = studio();
  const players = { p1: '/ban @everyone', p2: '<@1> <!here>', p3: '!so ||x|| *y*', p4: '[a](http://b) #c' };
  game.start('super-password', { first: 'a', players });
  const { givers, board } = chat(game);
  expect(board.normalize('NFKC').replaceAll('\u200b', '')).toContain('/ban @everyone and <@1> <!here>');
  expect(`${givers}\n${board}`).not.toMatch(/^[/!]|[@#]\w|<[@!]|[*|[]|:\/\//m);
  expect(['$100', '$help', 'a\n/b'].map(inert)).toEqual(['$100', '＄help', 'a /b']);
});
