/** One thing that a step made true: a place in the state, and its new value. */
export type Fact = [path: string[], value: unknown];

/** Past this many, it is shorter and quicker to state the whole object. */
const MOST_FACTS = 24;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** What turns one piece of plain data into another. */
export function factsBetween(before: unknown, after: unknown, path: string[] = []): Fact[] {
  if (before === after) return [];
  if (!isObject(before) || !isObject(after))
    return JSON.stringify(before) === JSON.stringify(after) ? [] : [[path, after]];
  if (Object.keys(before).some((key) => !Object.hasOwn(after, key))) return [[path, after]];
  const facts = Object.keys(after).flatMap((key) =>
    before[key] === after[key] ? [] : factsBetween(before[key], after[key], [...path, key]),
  );
  return facts.length > MOST_FACTS ? [[path, after]] : facts;
}

function withValue(target: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const object = isObject(target) ? target : {};
  return { ...object, [key]: withValue(object[key], rest, value) };
}

export const withFacts = <State>(state: State, facts: Fact[]) =>
  facts.reduce<unknown>((so, [path, value]) => withValue(so, path, value), state) as State;
