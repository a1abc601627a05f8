import type { Member } from '../../../show/crowd/crowd.ts';
import { earliestRight } from '../../../show/crowd/crowd.ts';
import { isRight } from '../../../show/crowd/matching.ts';
import { messages as m } from '../../../show/crowd/messages.ts';
import { type CrowdQuestion, hintId } from '../../../show/crowd/question.ts';
import type { Pairing } from '../../../show/evening/running-order.ts';
import type { Say } from '../../../show/wire/catalogue.ts';
import { CROWD_LIMITS, type CrowdMe, type CrowdSettings } from '../../../show/wire/crowd.ts';
import type { Judge } from '../judge/judge.ts';
import type { CrowdFile } from './crowd-file.ts';
import { seatOf } from './follow-show.ts';
import { generatedName, isRude, oneLine, tidyName } from './nicknames.ts';
import { CrowdRefusal } from './refusal.ts';

/** The show, as of its latest views. */
export interface Present {
  question: CrowdQuestion | null;
  /** The hint that can be guessed on. */
  open: string | null;
  rehearsal: boolean;
  playing: Pairing | null;
  next: Pairing;
}

/** What someone in the audience can do, whether by phone or through a bot. */
export class CrowdPlayers {
  /** Many make the same guess, and it is judged once. */
  private verdicts = { round: '', right: new Map<string, boolean>() };

  constructor(
    private readonly file: CrowdFile,
    private readonly judge: Judge,
    private readonly settings: () => CrowdSettings,
    private readonly present: () => Present,
    private readonly say: () => Say,
  ) {}

  /** A key that has joined before is the same person again, so an answer that was lost on the way does no harm. */
  join(key: string, nickname: string | undefined): Member {
    const { crowd } = this.file;
    const known = crowd.withKey(key);
    if (known) return known;
    const { on, doorOpen, generatedNames } = this.settings();
    if (!on) throw new CrowdRefusal(409, m.off());
    if (!doorOpen) throw new CrowdRefusal(409, m.doorClosed());
    if (crowd.players >= CROWD_LIMITS.people)
      throw new CrowdRefusal(409, m.full({ most: CROWD_LIMITS.people }));
    const isTaken = (name: string) => Boolean(crowd.named(name));
    const generated = generatedNames || nickname === undefined;
    const name = generated ? generatedName(this.say(), isTaken) : tidyName(nickname);
    if (!generated && isRude(name)) throw new CrowdRefusal(400, m.rudeName());
    if (isTaken(name)) throw new CrowdRefusal(409, m.takenName());
    this.file.add({ t: 'join', who: crowd.nextId, key, name });
    this.file.flush();
    return this.join(key, name);
  }

  /** `find` is asked only once the guess itself is sound, so that a refused guess joins nobody. */
  guess(find: () => Member, typed: string, on?: string): void {
    const text = oneLine(typed);
    if (!text) throw new CrowdRefusal(400, m.emptyGuess());
    if ([...text].length > CROWD_LIMITS.guess)
      throw new CrowdRefusal(400, m.longGuess({ most: CROWD_LIMITS.guess }));
    const { question, open, rehearsal } = this.present();
    if (!question || !open) throw new CrowdRefusal(409, this.settings().on ? m.notOpen() : m.off());
    if (on !== undefined && on !== open) throw new CrowdRefusal(409, m.movedOn());
    const member = find();
    if (member.removed) throw new CrowdRefusal(409, m.removed());
    if (this.partOf(member) === 'playing') throw new CrowdRefusal(409, m.inTheGame());
    const { round, hint } = question;
    if (this.guessesOf(member).some((made) => made.hint === hint)) throw new CrowdRefusal(409, m.guessed());
    const points = this.isRight(question, text) ? question.points : 0;
    this.file.add({
      t: 'guess',
      who: member.id,
      round,
      hint,
      text,
      points,
      rehearsed: rehearsal || undefined,
    });
  }

  me(member: Member): CrowdMe {
    const { crowd } = this.file;
    const { question } = this.present();
    const guesses = this.guessesOf(member);
    const place = crowd.placeOf(member);
    return {
      name: member.name,
      removed: member.removed,
      points: member.points,
      rank: place ? { place, of: crowd.players } : null,
      guesses: question ? guesses.map(({ hint, text }) => ({ on: hintId(question, hint), text })) : [],
      earned: question?.shown ? (earliestRight(guesses)?.points ?? 0) : null,
      seat: this.partOf(member),
    };
  }

  private guessesOf(member: Member) {
    const { question } = this.present();
    return (question && this.file.crowd.rounds.get(question.round)?.guesses.get(member)) || [];
  }

  private partOf(member: Member): CrowdMe['seat'] {
    const { playing, next } = this.present();
    return playing && seatOf(member, playing) ? 'playing' : seatOf(member, next) ? 'next' : null;
  }

  private isRight({ round, item }: CrowdQuestion, text: string): boolean {
    if (this.verdicts.round !== round) this.verdicts = { round, right: new Map() };
    const rules = { friendly: true, language: item.language };
    const matches = (answers: string[]) => this.judge.guess(answers, text, rules).verdict === 'match';
    const right = this.verdicts.right.get(text) ?? isRight(item, text, matches);
    this.verdicts.right.set(text, right);
    return right;
  }
}
