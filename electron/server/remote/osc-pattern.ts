const PIECES = /\[[^\]/]*\]|\{[^}/]*\}|./gs;

export const isPattern = (address: string): boolean => /[?*[{]/.test(address);

/** Whether `character` is among those listed between square brackets. */
function isListed(list: string, character: string): boolean {
  const negated = list.startsWith('!');
  const found = [...list.slice(Number(negated)).matchAll(/(.)(?:-(.))?/gs)].some(
    ([, from = '', to = from]) => from <= character && character <= to,
  );
  return found !== negated;
}

/** Where in `address` a piece of a pattern may end, if it starts at `at`. */
function endsOf(piece: string, address: string, at: number): number[] {
  const [part = ''] = address.slice(at).split('/', 1);
  if (piece === '*') return Array.from({ length: part.length + 1 }, (_, taken) => at + taken);
  if (piece === '?') return part ? [at + 1] : [];
  const inside = piece.slice(1, -1);
  if (piece.length > 1 && piece[0] === '[') return part && isListed(inside, part.charAt(0)) ? [at + 1] : [];
  const choices = piece.length > 1 ? inside.split(',') : [piece];
  return choices.filter((choice) => address.startsWith(choice, at)).map((choice) => at + choice.length);
}

/** OSC 1.0's `?`, `*`, `[a-z]`, `[!a-z]` and `{one,other}`. A regular expression could be made to take for ever. */
export function matchesPattern(pattern: string, address: string): boolean {
  let reached = [0];
  for (const [piece] of pattern.matchAll(PIECES)) {
    reached = [...new Set(reached.flatMap((at) => endsOf(piece, address, at)))];
    if (!reached.length) return false;
  }
  return reached.includes(address.length);
}
