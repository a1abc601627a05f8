import { showsWord } from '../../rounds/judge/giveaway.ts';
import { namedAlone } from '../../rounds/judge/guess.ts';
import { type ClueAdvice, type GuessAdvice, questionIn } from '../../wire/advice.ts';
import type { Command } from '../../wire/commands.ts';
import type { Judged } from '../../wire/typed.ts';
import { notNow } from '../not-now.ts';
import { awaitsGuess, gameTakes, momentOf, presentedOf, type ShowState } from '../state.ts';

export interface Judging {
  guess(answers: string[], text: string, rules: { friendly: boolean; language: string }): GuessAdvice;
  clue(word: string, text: string, rules: { oppositesBanned: boolean; language: string }): ClueAdvice;
}

/** One line, with nothing in it that could hide or reorder its letters on a screen. */
export const tidyTyped = (text: string) =>
  text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/[\p{Bidi_Control}\u200b\u2060\u00ad]/gu, '')
    .trim();

function inQuestion(state: ShowState, command: Command) {
  const [{ table }, moment] = [state, momentOf(state)];
  const question = moment && questionIn(moment.status.awaiting, presentedOf(state)?.desk ?? {});
  const awaited = command.type === 'guess' ? awaitsGuess(state) : gameTakes(state, command);
  if (!table || !moment || !question || !awaited) throw notNow(state, command);
  const { secret } = table.game.presenter.roles(table.charts, moment);
  return {
    answers: [question.word, ...question.also],
    // A giver who sees a whole list can give away any word of it.
    others: secret?.rows.filter((row) => row.state !== 'right').map((row) => row.text) ?? [],
    rules: {
      language: table.drawn?.language ?? 'en',
      friendly: table.rules.friendlyMatching === true,
      oppositesBanned: table.rules.oppositesLegal === false,
    },
  };
}

export function judgeTypedClue(state: ShowState, text: string, judge: Judging): Judged & { kind: 'clue' } {
  const { answers, others, rules } = inQuestion(state, { type: 'clue' });
  const advise = (word: string, clue: string) => judge.clue(word, clue, rules);
  const shows = (word: string) => showsWord(word, text, rules.language, advise);
  const shown = answers.find(shows);
  const advice = advise(shown ?? answers[0] ?? '', text);
  const [flag] = advice.flags;
  // A real word that merely holds the letters, as PARTY does ART, is legal. A spelling of them is not.
  const spelled =
    shown !== undefined && (flag ? !['giveaway', 'form', 'opposite'].includes(flag) : /\P{L}/u.test(text));
  return {
    kind: 'clue',
    text,
    withheld: shown !== undefined || others.some(shows),
    advice: spelled
      ? {
          ...advice,
          flags: ['giveaway', ...advice.flags],
          reasons: ['It spells out the password', ...advice.reasons],
        }
      : advice,
  };
}

function judgeTypedGuess(state: ShowState, text: string, judge: Judging): Judged & { kind: 'guess' } {
  const { answers, rules } = inQuestion(state, { type: 'guess' });
  return { kind: 'guess', text, advice: judge.guess(namedAlone(answers, text), text, rules) };
}

/** What the judge rules in the host's place. Lesser doubts about a clue are left to the players. */
function rulingOn(typed: Judged, state: ShowState): Command | undefined {
  if (typed.kind === 'clue') {
    const [kind] = typed.advice.flags;
    return kind === 'giveaway' || kind === 'form' ? { type: 'illegal', kind } : undefined;
  }
  const { verdict } = typed.advice;
  if (verdict === 'match') return { type: 'right' };
  return { type: verdict === 'close' && gameTakes(state, { type: 'close' }) ? 'close' : 'wrong' };
}

/** A try at an answer has no ruling of close, since a host would simply ask for more. The judge asks once. */
function earnsAnotherTry({ advice }: Judged & { kind: 'guess' }, state: ShowState): boolean {
  const { lines = [], turn } = state.table?.trail ?? {};
  const hadOne = lines.some((line) => line.turn === turn && line.ruling === 'close');
  return advice.verdict === 'close' && !hadOne && presentedOf(state)?.desk?.forAnswer === true;
}

/** Judges a command that carries typed text. With no host, the ruling takes the command's place. */
export function prepareTyped(
  state: ShowState,
  command: Command,
  judge: Judging,
  noHost: boolean,
): { command: Command; typed?: Judged } {
  const text = typeof command.text === 'string' && tidyTyped(command.text);
  if (!text || (command.type !== 'clue' && command.type !== 'guess')) return { command };
  const typed = (command.type === 'clue' ? judgeTypedClue : judgeTypedGuess)(state, text, judge);
  if (noHost && typed.kind === 'guess' && earnsAnotherTry(typed, state))
    return { command, typed: { ...typed, again: true } };
  return { command: (noHost && rulingOn(typed, state)) || command, typed };
}
