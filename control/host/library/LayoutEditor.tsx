import { useState } from 'preact/hooks';
import { eitherName, MATERIAL_KINDS } from '../../../show/games/material.ts';
import type { ColumnRole, SheetLayout, SheetPreview } from '../../../show/wire/sheet-layout.ts';
import { columnLetter } from '../../../show/wire/sheet-layout.ts';
import { Labelled } from '../../ui/parts.tsx';
import { sentenceCase } from './shared.ts';

const HOLDS = {
  list: sentenceCase(eitherName(1)),
  ...Object.fromEntries(MATERIAL_KINDS.map(({ kind, names }) => [kind, sentenceCase(names[1])])),
  mixed: 'Each row tells its kind',
  nothing: 'Nothing to import',
};

const ROLES: Record<ColumnRole, string> = {
  answer: 'Answer',
  word: 'Password or clue',
  'word-list': 'Several words',
  type: 'Kind',
  also: 'Also accept',
  spares: 'Spares',
  theme: 'Theme',
  difficulty: 'Difficulty',
  language: 'Language',
  ignore: 'Leave out',
};

/** In a list, an answer and a password are the same thing. */
const { word: _, ...LIST_ROLES } = { ...ROLES, answer: 'Word' };

const isList = ({ holds }: SheetLayout) =>
  holds === 'list' || MATERIAL_KINDS.some(({ kind, wordCount }) => kind === holds && !wordCount);

/** The columns as they would most likely be, once the user has said what the sheet holds. */
function holding(layout: SheetLayout, holds: SheetLayout['holds']): SheetLayout {
  const next = { ...layout, holds };
  const used = (role: ColumnRole) => role === 'answer' || role === 'word' || layout.holds === 'nothing';
  const first = layout.columns.findIndex(used);
  const hasAnswer = MATERIAL_KINDS.find(({ kind }) => kind === holds)?.hasAnswer ?? true;
  const reassigned = layout.holds === 'nothing' || isList(layout) || isList(next);
  if (holds === 'nothing' || !reassigned) return next;
  const roleAt = (at: number) => (isList(next) || (hasAnswer && at === first) ? 'answer' : 'word');
  return { ...next, columns: layout.columns.map((role, at) => (used(role) ? roleAt(at) : role)) };
}

const Options = ({ of }: { of: Record<string, string> }) => (
  <>
    {Object.entries(of).map(([value, label]) => (
      <option key={value} value={value}>
        {label}
      </option>
    ))}
  </>
);

/** A sheet's first rows as they were understood, for the user to correct. `chosen` layouts go by sheet. */
export function LayoutEditor(props: {
  sheets: SheetPreview[];
  chosen: (SheetLayout | null)[];
  onChange(chosen: (SheetLayout | null)[]): void;
}) {
  const { sheets, chosen, onChange } = props;
  const [at, setAt] = useState(() =>
    Math.max(
      0,
      sheets.findIndex(({ layout }) => layout.holds !== 'nothing'),
    ),
  );
  const sheet = sheets[at];
  if (!sheet) return null;
  const layout = chosen[at] ?? sheet.layout;
  const choose = (next: SheetLayout | null) =>
    onChange(sheets.map((_, index) => (index === at ? next : (chosen[index] ?? null))));
  const width = Math.max(...sheet.rows.map(({ cells }) => cells.length));
  const roles = Array.from({ length: width }, (_, column) => layout.columns[column] ?? 'ignore');
  const setRole = (column: number, role: ColumnRole) =>
    choose({ ...layout, columns: Object.assign([...roles], layout.columns, { [column]: role }) });
  const unread = layout.holds === 'nothing';

  return (
    <section class={`words-layout words-small ${width > 3 ? 'wide' : ''}`} aria-label="How it was read">
      <div class="line">
        {sheets.length > 1 && (
          <Labelled label="Sheet">
            <select value={at} onChange={(event) => setAt(Number(event.currentTarget.value))}>
              <Options of={Object.fromEntries(sheets.map(({ name }) => name).entries())} />
            </select>
          </Labelled>
        )}
        <Labelled label="It holds">
          <select
            value={layout.holds}
            onChange={(event) => choose(holding(layout, event.currentTarget.value as SheetLayout['holds']))}
          >
            <Options of={HOLDS} />
          </select>
        </Labelled>
        <Labelled label="Header">
          <select
            value={layout.header ?? ''}
            disabled={unread}
            onChange={(event) => choose({ ...layout, header: Number(event.currentTarget.value) || null })}
          >
            <option value="">None</option>
            <Options of={Object.fromEntries(sheet.rows.map(({ number }) => [number, `Row ${number}`]))} />
          </select>
        </Labelled>
        {chosen[at] && (
          <button type="button" class="quiet" onClick={() => choose(null)}>
            Guess again
          </button>
        )}
      </div>
      <div class="words-table">
        <table>
          <thead>
            <tr>
              <td />
              {roles.map((role, column) => (
                <th key={column} scope="col">
                  <label>
                    <span aria-hidden="true">{columnLetter(column)}</span>
                    <select
                      aria-label={`Column ${columnLetter(column)}`}
                      value={role}
                      disabled={unread}
                      onChange={(event) => setRole(column, event.currentTarget.value as ColumnRole)}
                    >
                      <Options of={isList(layout) && role !== 'word' ? LIST_ROLES : ROLES} />
                    </select>
                  </label>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sheet.rows.map(({ number, cells, leftOut }) => (
              <tr
                key={number}
                class={
                  number === layout.header
                    ? 'header'
                    : leftOut || number < (layout.header ?? 0)
                      ? 'unread'
                      : ''
                }
              >
                <th scope="row">{number}</th>
                {roles.map((role, column) => (
                  <td key={column} class={role === 'ignore' && !unread ? 'unread' : ''}>
                    {cells[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
