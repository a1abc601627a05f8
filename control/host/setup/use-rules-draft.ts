import { useReducer } from 'preact/hooks';
import type { Field, Setup } from '../../../show/wire/setup.ts';
import { type Draft, draftOf } from './read-rules.ts';

export interface RulesDraft {
  fields: Field[];
  /** The chosen game's saved rules, with the host's typing over them. */
  draft: Draft;
  unsaved: boolean;
  edit(changes: Draft): void;
  discard(): void;
}

/** Typing is kept for each rule set until it is saved or discarded, through a change of page or a reload. */
export function useRulesDraft({ format, ruleSets }: Setup): RulesDraft {
  const { fields = [], current = {} } = ruleSets[format] ?? {};
  const name = `rules-draft:${format}`;
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  const typed = (): Draft => JSON.parse(sessionStorage.getItem(name) ?? '{}');
  const saved = draftOf(fields, current);
  const draft = { ...saved, ...typed() };

  function keep(all: Draft): void {
    const edits = Object.entries(all).filter(([key, value]) => value !== saved[key]);
    sessionStorage.setItem(name, JSON.stringify(Object.fromEntries(edits)));
    redraw(undefined);
  }
  return {
    fields,
    draft,
    unsaved: fields.some(({ key }) => draft[key] !== saved[key]),
    edit: (changes) => keep({ ...typed(), ...changes }),
    discard: () => keep({}),
  };
}
