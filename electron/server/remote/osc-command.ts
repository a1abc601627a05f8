import { ALL_KEYS } from '../../../show/games/definitions.ts';
import type { Command } from '../../../show/wire/commands.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { OscMessage } from './osc-codec.ts';
import { isPattern, matchesPattern } from './osc-pattern.ts';

const LONGEST_PATTERN = 100;

/** OSC would run every match, in no set order. That could rule right and wrong at once, so it is refused. */
function onlyMatch(pattern: string, types: string[]): string {
  if (pattern.length > LONGEST_PATTERN)
    throw new Refusal(413, `An address pattern can be ${LONGEST_PATTERN} characters at most.`);
  const matches = [...types, ...Object.keys(ALL_KEYS).map((action) => `key/${action}`)]
    .map((name) => `/watchword/${name}`)
    .filter((address) => matchesPattern(pattern, address));
  const [first, second] = matches;
  if (!first) throw new Refusal(400, 'That pattern matches no address.');
  if (!second) return first;
  throw new Refusal(
    400,
    `That pattern matches ${matches.length} addresses, such as ${first} and ${second}. It must match one.`,
  );
}

/** Fields come as name and value pairs, or as one JSON object. Returns null for a button's release. */
export function toCommand(pattern: string, args: OscMessage['args'], types: string[]): Command | null {
  const address = isPattern(pattern) ? onlyMatch(pattern, types) : pattern;
  const [, type, action] = /^\/watchword\/([\w-]+)(?:\/([\w-]+))?$/.exec(address) ?? [];
  if (!type || (action && type !== 'key'))
    throw new Refusal(400, 'Addresses are /watchword/COMMAND or /watchword/key/ACTION.');
  const named = { type, ...(action && { action }) };
  const [first] = args;
  // Desks' buttons send 1 on the press and 0 on the release.
  if (args.length === 1 && typeof first !== 'string') return first ? named : null;
  if (args.length === 1) return { ...parseFields(String(first)), ...named };
  if (args.length % 2)
    throw new Refusal(400, 'Give the fields as name and value pairs, or as one JSON object.');
  const pairs = args.flatMap((name, index) =>
    index % 2 ? [] : [[String(name), truthOf(name, args[index + 1])]],
  );
  return { ...Object.fromEntries(pairs), ...named };
}

/** Many desks cannot send OSC's own true and false. */
function truthOf(name: unknown, value: unknown): unknown {
  if (value === 'true' || value === 'false') return value === 'true';
  return name === 'on' && (value === 0 || value === 1) ? value === 1 : value;
}

function parseFields(text: string): object {
  try {
    if (text.trimStart().startsWith('{')) return JSON.parse(text);
  } catch {
    // Refused below.
  }
  throw new Refusal(400, 'A lone text argument must be a JSON object of fields.');
}
