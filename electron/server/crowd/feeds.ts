import { countOf, distinctGuesses, type SameGuess } from '../../../show/crowd/tally.ts';
import type { Say } from '../../../show/wire/catalogue.ts';
import type { CrowdDesk, CrowdSettings } from '../../../show/wire/crowd.ts';
import type { Parts } from '../parts.ts';
import type { CrowdFile } from './crowd-file.ts';

/** Counts are sent no more often than this, however fast guesses come. */
const EVERY_MS = 400;
const MOST_LISTED = 60;

interface Needs {
  file: CrowdFile;
  settings(): CrowdSettings;
  say(): Say;
  phones(): number;
  leaders(): Pick<CrowdDesk, 'leaders' | 'seats'>;
}

/** What the stage and the host are told of the audience. */
export class CrowdFeeds {
  private timer: NodeJS.Timeout | undefined;
  private shownRound = '';
  private listed = { as: '', guesses: [] as SameGuess[] };

  constructor(
    private readonly parts: Parts<'feed' | 'onClose' | 'show'>,
    private readonly needs: Needs,
  ) {
    parts.onClose(() => clearTimeout(this.timer));
  }

  /** At the latest answer that stands shown. One that is still in play could be given away by them. */
  get guesses(): SameGuess[] {
    const { crowd } = this.needs.file;
    const question = this.parts.show.question();
    if (question?.shown) this.shownRound = question.round;
    const round = crowd.rounds.get(this.shownRound);
    if (!round?.counts) return [];
    const as = `${this.shownRound} ${crowd.players}`;
    if (as !== this.listed.as) this.listed = { as, guesses: distinctGuesses(round) };
    return this.listed.guesses;
  }

  soon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.tellStage();
      this.tellHost();
    }, EVERY_MS).unref();
  }

  tellStage(): void {
    const { file, settings, say } = this.needs;
    const question = settings().on ? this.parts.show.question() : null;
    const round = question ? file.crowd.rounds.get(question.round) : undefined;
    const worthShowing = question && (question.shown ? round?.guesses.size : question.hint && !round?.seen);
    const count = worthShowing && file.crowd.players ? countOf(round, question, say()) : null;
    this.parts.feed('crowdCount', count, ['stage', 'stream', 'house', 'host']);
  }

  tellHost(): void {
    const { file, settings, phones, leaders } = this.needs;
    const question = this.parts.show.question();
    this.parts.feed('crowdDesk', {
      ...settings(),
      players: file.crowd.players,
      phones: phones(),
      edition: file.crowd.edition,
      barred: Boolean(question && !question.shown && file.crowd.rounds.get(question.round)?.seen),
      guesses: this.guesses
        .slice(0, MOST_LISTED)
        .map(({ text, right, by }) => ({ text, right, count: by.size })),
      ...leaders(),
    });
  }
}
