import type { Kind } from './material.ts';

export const COLUMN_ROLES = [
  'answer',
  'word',
  'word-list',
  'type',
  'also',
  'spares',
  'theme',
  'difficulty',
  'language',
  'ignore',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** How a sheet is read. The importer works it out, and the user may say otherwise. */
export interface SheetLayout {
  /** In a `list`, every cell of the `answer` columns is a single word. In `mixed`, each row tells its kind. */
  holds: Kind | 'list' | 'mixed' | 'nothing';
  /** The header's row, as the spreadsheet numbers it. Rows above it are left out. */
  header: number | null;
  columns: ColumnRole[];
}

/** A sheet's first rows, as they were understood. */
export interface SheetPreview {
  name: string;
  layout: SheetLayout;
  /** A row that is `leftOut` is a comment or a heading, whatever the layout. */
  rows: { number: number; cells: string[]; leftOut?: boolean }[];
}

export const columnLetter = (index: number): string =>
  (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
