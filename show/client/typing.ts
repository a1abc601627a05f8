/** Characters closer together than this are one piece of typing. */
const RUN_MS = 1000;
/** How long after the last box a further name may begin. */
const AFTER_BOX_MS = 4000;

type Press = Pick<KeyboardEvent, 'key' | 'shiftKey' | 'timeStamp'>;

/** Tells a name that is being typed with no box to take it from the host's keys. */
export class Typing {
  private until = 0;
  private lettersUntil = 0;
  private strayAt = Number.NEGATIVE_INFINITY;

  /** What is typed next is a word. */
  begin(now: number): void {
    this.until = now + RUN_MS;
  }

  /** A box has taken the typing. */
  end(): void {
    this.until = 0;
  }

  /** The host has typed past the last of a row of boxes. Space is theirs at once, and letters are not. */
  mayGoOn(now: number): void {
    this.lettersUntil = now + AFTER_BOX_MS;
  }

  /**
   * `stray` is a character that is none of the host's keys. In a game it takes two of them, or a capital,
   * so that one missed key never holds up the ruling that follows.
   */
  takes({ key, shiftKey, timeStamp: now }: Press, stray: boolean, inGame: boolean): boolean {
    if (key === 'Escape') this.until = this.lettersUntil = 0;
    if (key.length !== 1) return false;
    const goesOn = now < this.until || (key !== ' ' && now < this.lettersUntil);
    const begins = stray && (!inGame || shiftKey || now - this.strayAt < RUN_MS);
    if (stray) this.strayAt = now;
    if (goesOn || begins) this.until = now + RUN_MS;
    else this.lettersUntil = 0;
    return goesOn;
  }
}

export const typing = new Typing();
