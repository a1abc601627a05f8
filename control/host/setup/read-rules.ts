import type { Field, RuleValues } from '../../../show/wire/setup.ts';
import { isWholeNumber, wholeNumber } from '../whole-number.ts';

export type Draft = Record<string, string | boolean>;

export function draftOf(fields: Field[], values: RuleValues): Draft {
  const shown = (value: RuleValues[string] | undefined) =>
    typeof value === 'boolean' ? value : Array.isArray(value) ? value.join(', ') : String(value ?? '');
  return Object.fromEntries(fields.map(({ key }) => [key, shown(values[key])]));
}

/** Turns what was typed into settings. Throws words for the host. */
export function readRules(fields: Field[], draft: Draft): RuleValues {
  return Object.fromEntries(fields.map((field) => [field.key, readField(field, draft[field.key] ?? '')]));
}

function readField(field: Field, typed: string | boolean): RuleValues[string] {
  if (typeof typed === 'boolean') return typed;
  if (field.type === 'number') return field.empty && !typed.trim() ? null : wholeNumber(typed, field.label);
  if (field.type !== 'numbers') return typed;
  return amounts(typed.replace(/^[,;\s]+|[,;\s]+$/g, ''), field.label);
}

/** The first of these that the text holds is what parts its amounts. Any later one marks thousands. */
const SEPARATORS = [/\s*;\s*|\s*,\s+/, /\s+/, /,/];
/** No list of prizes climbs like this, but "1,500" read as two amounts does, and so does "400,600" read as one. */
const STEEPEST = 20;

const isUneven = (read: number[]) =>
  read.slice(1).some((amount, place) => {
    const before = read[place] ?? 0;
    return amount < before || (before > 0 && amount > STEEPEST * before);
  });

function amounts(typed: string, label: string): number[] {
  const pieces = typed.split(SEPARATORS.find((separator) => separator.test(typed)) ?? ';').filter(Boolean);
  const zeros = pieces.some((piece) => /^0\d/.test(piece));
  if (zeros && isWholeNumber(typed)) return [wholeNumber(typed, label)];
  const read = pieces.map((piece) => wholeNumber(piece, label));
  if (isUneven(read) && typed.includes(';') && /\d\s+[1-9]/.test(typed))
    return amounts(typed.replaceAll(';', ' '), label);
  const twoReadings = /\d[,\s][1-9]\d\d(?!\d)/.test(typed);
  if (zeros || (isUneven(read) && twoReadings))
    throw new Error(`${label}: "${typed}" can be read in two ways. Type the amounts as in "1500, 2500".`);
  return read;
}
