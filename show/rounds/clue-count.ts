/** How every round counts clues: once each, whether announced with `clue` or only ruled on. */
export interface ClueCount {
  /** Infinity when there is no limit. */
  cluesLeft: number;
  /** A clue has been counted and waits for its ruling. */
  clueGiven: boolean;
  /** This clue has had its one free extra guess. */
  closeUsed: boolean;
}

export const freshClues = (cluesLeft: number): ClueCount => ({
  cluesLeft,
  clueGiven: false,
  closeUsed: false,
});

const counted = ({ cluesLeft, clueGiven }: ClueCount) => (clueGiven ? cluesLeft : cluesLeft - 1);

export const withClueGiven = (count: ClueCount) => ({ cluesLeft: counted(count), clueGiven: true });
export const withClueRuled = (count: ClueCount) => freshClues(counted(count));
export const isLastClue = (count: ClueCount) => counted(count) <= 0;
