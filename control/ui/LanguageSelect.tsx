import { languageName } from '../../show/wire/language-names.ts';

/** `none` names the choice of no language, where there is one. Its value is empty. */
export function LanguageSelect(props: {
  label?: string;
  tags: readonly string[];
  value: string | undefined;
  none?: string;
  onChange(tag: string): void;
}) {
  const { label, tags, value = '', none, onChange } = props;
  return (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {none && <option value="">{none}</option>}
      {[...new Set([...tags, value])].filter(Boolean).map((tag) => (
        <option key={tag} value={tag}>
          {languageName(tag)}
        </option>
      ))}
    </select>
  );
}
