import type { Action } from '../../../show/wire/keys.ts';
import type { Client } from '../parts.ts';

/** The same key again within this, with no other between, is a double press. A desk's Undo is pressed in runs, so it is given less. */
const DOUBLE_MS = 350;
const DOUBLE_UNDO_MS = 200;
/** Two people who react to the same moment are within this of each other. */
const TOGETHER_MS = 1000;

export const ABOUT_A_WORD = new Set(['right', 'wrong', 'close', 'illegal', 'pass']);

export interface Press {
  /** Everything at the desk is one device, and each handheld is another. */
  device: 'desk' | Client['id'];
  action: Action;
  /** The type of the command that it stands for. */
  type: string;
  at: number;
}

const isRuling = ({ action, type }: Press) => ABOUT_A_WORD.has(type) || ABOUT_A_WORD.has(action);

/** Rulings settle the same question even when they disagree. */
const alike = (one: Press, other: Press) =>
  one.action === other.action || one.type === other.type || (isRuling(one) && isRuling(other));

/** The recent presses, to tell a new one from a repeat of one that has counted. */
export class Presses {
  private last: Press | null = null;
  private counted: Press[] = [];

  isDouble({ device, action, at }: Press): boolean {
    const { last } = this;
    const inRuns = device === 'desk' && (action === 'undo' || action === 'redo');
    return (
      last?.device === device &&
      last.action === action &&
      at - last.at < (inRuns ? DOUBLE_UNDO_MS : DOUBLE_MS)
    );
  }

  /** Whether another device has just made this move. */
  isSecond(press: Press): boolean {
    return this.counted.some(
      (first) => first.device !== press.device && press.at - first.at < TOGETHER_MS && alike(first, press),
    );
  }

  /** For a press that was passed over, so that its double is too. */
  note(press: Press): void {
    this.last = press;
  }

  count(press: Press): void {
    // What has been undone is there to be done again, by anyone.
    const standing = press.type === 'undo' ? [] : this.counted;
    this.counted = [...standing.filter(({ at }) => press.at - at < TOGETHER_MS), press];
  }
}
