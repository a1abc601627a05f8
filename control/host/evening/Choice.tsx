import { type EveningChoices, LENGTHS, type Length } from '../../../show/wire/evening.ts';
import type { Setup } from '../../../show/wire/setup.ts';
import type { Format } from '../../../show/wire/terms.ts';
import { Labelled } from '../../ui/parts.tsx';

export const LENGTH_NAMES: Record<Length, string> = { quick: 'Quick', standard: 'Standard', full: 'Full' };

interface ChoiceProps<T extends string> {
  label: string;
  value: T;
  options: Record<T, string>;
  onChange(value: T): void;
}

export function Choice<T extends string>({ label, value, options, onChange }: ChoiceProps<T>) {
  return (
    <Labelled label={label}>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {Object.entries<string>(options).map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </Labelled>
  );
}

export const formatOptions = ({ ruleSets }: Setup): Record<Format, string> =>
  Object.fromEntries(Object.entries(ruleSets).map(([format, { name }]) => [format, name]));

export const lengthOptions = (choices: EveningChoices, format: Format) =>
  Object.fromEntries(
    LENGTHS.map((length) => [
      length,
      `${LENGTH_NAMES[length]}: ${choices[format]?.lengths[length].toLowerCase()}`,
    ]),
  ) as Record<Length, string>;
