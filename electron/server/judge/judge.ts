import { loadLexicon } from '../../../media/lexicon/load.ts';
import { judgeClue } from '../../../show/rounds/judge/clue.ts';
import { judgeGuess } from '../../../show/rounds/judge/guess.ts';
import type { Lexicon } from '../../../show/rounds/judge/lexicon.ts';
import { judgeClueIn, judgeGuessIn } from '../../../show/rounds/judge/other-languages.ts';
import type { ClueAdvice, GuessAdvice } from '../../../show/wire/advice.ts';
import { isEnglish } from '../../../show/wire/letters.ts';

/** Judges in any language. Once it is `ready` it answers at once, so nothing can move between a verdict and its use. */
export class Judge {
  private loading: Promise<void> | undefined;
  private loaded: Lexicon | undefined;

  /** Loads the English lexicon, once. */
  ready(): Promise<void> {
    this.loading ??= loadLexicon().then((lexicon) => {
      this.loaded = lexicon;
    });
    return this.loading;
  }

  get isReady(): boolean {
    return this.loaded !== undefined;
  }

  guess(
    answers: readonly string[],
    text: string,
    { friendly, language = 'en' }: { friendly: boolean; language?: string },
  ): GuessAdvice {
    return isEnglish(language)
      ? judgeGuess(answers, text, { friendly }, this.lexicon)
      : judgeGuessIn(language, answers, text, { friendly });
  }

  clue(
    word: string,
    text: string,
    { oppositesBanned, language = 'en' }: { oppositesBanned: boolean; language?: string },
  ): ClueAdvice {
    return isEnglish(language)
      ? judgeClue(word, text, { oppositesBanned }, this.lexicon)
      : judgeClueIn(language, word, text);
  }

  private get lexicon(): Lexicon {
    if (!this.loaded) throw new Error('The judge was asked before it was ready.');
    return this.loaded;
  }
}
