import type { Format, Players } from './terms.ts';

/** A rule set's settings. They are flat, so that one form can edit any game's. */
export type RuleValues = Record<string, number | string | boolean | number[] | null>;

export type Field = { key: string; label: string; group: string } & (
  | { type: 'number' /** What an empty box means, where it is allowed. */; empty?: string }
  | { type: 'numbers' | 'text' | 'switch' }
  | { type: 'choice'; options: Record<string, string> }
);

export interface RuleSetSummary {
  name: string;
  about: string;
  seats: Players;
  fields: Field[];
  published: RuleValues;
  current: RuleValues;
}

export interface HouseRules {
  name: string;
  format: Format;
  rules: RuleValues;
}

export interface Setup {
  format: Format;
  players: Players;
  /** The host has said what the games are played for. */
  unitChosen: boolean;
  ruleSets: Record<Format, RuleSetSummary>;
  houseRules: HouseRules[];
}
