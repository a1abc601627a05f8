import type { PlayAlong } from '../engine/presenter.ts';
import type { CrowdScene, CrowdView } from '../wire/crowd.ts';

/** What the audience is guessing. It holds the answer. */
export interface CrowdQuestion extends PlayAlong {
  /** The id of its round of guesses. It is made from the answer, so no screen may be sent it. */
  round: string;
  /** Names the item in play without saying what it is. */
  number: string;
}

/** Names one hint of a question, for the phones. */
export const hintId = ({ number }: CrowdQuestion, hint: number): string => `${number}.${hint}`;

/** What the views need to know of the audience, while it plays. */
export interface CrowdRoom {
  door: CrowdView['door'];
  /** Whether its answer has been on a screen that the audience can see. */
  hasSeen(question: CrowdQuestion): boolean;
  /** What the stage shows in place of the game. */
  scene: CrowdScene | null;
  /** The host put that up, and the same key takes it down. */
  putUp: boolean;
  /** Next takes it down before it goes on. */
  holdsNext: boolean;
  /** Next goes to the top ten before it goes on. */
  topTenDue: boolean;
}
