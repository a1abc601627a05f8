import type { ByTeam, Format, PersonId, Players, Scoring, Seat, Seated, Team } from './terms.ts';

export interface PotEvent {
  pot: string;
  outcome: 'won' | 'missed' | 'corrected';
  before: number;
  after: number;
  /** Who played for it, and what they were paid from it. */
  seat: Seat | null;
  paid: number;
  /** What they won in place of money. */
  prize?: string;
}

/** What is known of one game. Each step stores its changes to this as facts. */
export interface GameRecord {
  /** The number of the game's journal file, which never changes. */
  id: number;
  /** Wall-clock milliseconds of its `start`. */
  startedAt: number;
  format: Format;
  gameName: string;
  unit: string;
  scoring: Scoring;
  /** The names as they were typed. A person's name may have been corrected since. */
  players: Players;
  people: Seated;
  round: number;
  outcome: 'playing' | 'finished' | 'abandoned';
  score: ByTeam<number>;
  /** Team a's money belongs to p1, team b's to p3. */
  winnings: ByTeam<number>;
  winner: Team | null;
  /** The winner's run as champion after this game. */
  reign: { wins: number; total: number; retires: boolean } | null;
  pots: PotEvent[];
  /** The named prizes, as they were at its start: by pot, `game` or `evening`. */
  prizes?: Record<string, string>;
  /** Its rules have no champions, so whoever reigns is nothing to it. */
  noReign?: true;
  /** Its teams stay together, and win together. */
  pairsWin?: true;
  /** The evening's prize, if this was its last game: who won it, and with whom. */
  eveningPrize?: { prize: string; winners: { person: PersonId; name: string }[] } | null;
}
