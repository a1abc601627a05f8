import type { PotEvent } from './results.ts';
import type { Scoring } from './terms.ts';

export const SCOPES = ['tonight', 'all'] as const;
export type Scope = (typeof SCOPES)[number];

/** Every time in a report is ISO 8601, in UTC. Left is team a and right is team b. */
export interface GameRow {
  id: number;
  started: string;
  game: string;
  outcome: 'playing' | 'finished' | 'abandoned';
  left: string;
  leftPartner: string;
  right: string;
  rightPartner: string;
  scoredIn: Scoring;
  leftScore: number;
  rightScore: number;
  winner: string | null;
  leftWinnings: number;
  rightWinnings: number;
  unit: string;
}

/** One unbroken run as champion. */
export interface ChampionRow {
  name: string;
  game: string;
  wins: number;
  total: number;
  unit: string;
  firstWin: string;
  lastWin: string;
  status: 'reigning' | 'beaten' | 'retired';
}

export interface PotRow extends Omit<PotEvent, 'seat'> {
  /** The game in which it happened. */
  id: number;
  started: string;
  game: string;
  player: string | null;
  unit: string;
}

/** What one person has won in one unit. */
export interface PayoutRow {
  name: string;
  games: number;
  wins: number;
  amount: number;
  unit: string;
  /** The named prizes that they won, if any. */
  prizes?: string;
  /** In an evening's team, who won it with them. */
  partner?: string;
}

export interface SeasonRow {
  season: string;
  place: number;
  name: string;
  played: number;
  won: number;
}

export interface LogRow {
  time: string;
  /** As hh:mm:ss.mmm, by this computer's clock. */
  timeOfDay: string;
  fromStart: string;
  fromStartMs: number;
  event: string;
  undone: boolean;
}

export interface Reports {
  payouts: PayoutRow[];
  games: GameRow[];
  champions: ChampionRow[];
  pots: PotRow[];
}

export interface Results extends Reports {
  version: 1;
  scope: Scope;
}
