import { expect, test } from 'vitest';
import { SEATS } from '../../show/wire/terms.ts';
import { studio } from '../support/studio.ts';

const told = (game, field, room) => SEATS.map((seat) => game.view(seat, room)[field]);

test.each(['super-password', 'pass-ackwords'])('in the opening of %s nobody is told to sit out', (format) => {
  const game = studio();
  const contestants = () => [game.view('p1').headline, game.view('p3').headline];
  game.send({ type: 'start', format });
  expect(told(game, 'headline')).not.toContain('Sit this one out');
  for (const [command, headlines] of [
    ['toss-up', ['Fingers on buzzers', 'Fingers on buzzers']],
    ['next', ['Buzz if you know it', 'Buzz if you know it']],
    [{ type: 'buzzed', seat: 'p1' }, ['Your guess', 'Toss-up']],
    ['wrong', ['Wait for the next clue', 'Buzz if you know it']],
    [{ type: 'buzzed', seat: 'p3' }, ['Wait for the next clue', 'Your guess']],
    ['right', ['Stand by', 'Stand by']],
  ]) {
    game.send(command);
    expect(contestants()).toEqual(headlines);
    expect(told(game, 'headline')).not.toContain('Sit this one out');
  }
});

test('in the swap everyone is told their new partner', () => {
  const game = studio();
  game.start();
  game.winRound('a');
  game.winRound('b');
  game.play('illegal');
  game.send('next');
  expect(told(game, 'headline')).toEqual(Array(4).fill('Change partners!'));
  expect(told(game, 'hint')).toEqual(
    ['Dev', 'Cleo', 'Ben', 'Ana'].map((name) => `You now play with ${name}.`),
  );
});

test('the team that is not in Alphabetics does sit out', () => {
  const game = studio();
  game.start();
  game.toAlphabetics('a');
  expect(game.view('p3').headline).toBe('Sit this one out');
});

test('under the holding screen every phone says so, and offers nothing to tap', () => {
  const game = studio();
  game.start();
  game.toAlphabetics('a');
  const held = { cover: 'holding' };
  expect(game.view('p1').can.pass).toBe(true);
  expect(told(game, 'headline', held)).toEqual(Array(4).fill('We’ll be right back'));
  expect(game.view('p1', held)).toMatchObject({ up: false, canBuzz: false, can: { pass: false } });
});

test("in a buzz-in round a phone has its buzzer's name, or is told that it has none", () => {
  const game = studio();
  game.start();
  game.send({ type: 'buzz-in-players', names: ['Esi', '', 'Finn'] }, { type: 'buzz-in', on: true });
  expect(told(game, 'name')).toEqual(['Esi', 'Ben', 'Finn', 'Dev']);
  expect(told(game, 'headline')).toEqual([...Array(3).fill('Buzz-in round'), 'Sit this one out']);
  game.send({ type: 'buzz-in', on: false });
  expect(told(game, 'name')).toEqual(['Ana', 'Ben', 'Cleo', 'Dev']);
});
