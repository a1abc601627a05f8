import { EVERYDAY } from '../../show/games/sample-text.ts';
import { SCENES } from '../../show/games/scenes.ts';
import { compose } from '../../show/stage/compose.ts';
import { inWords } from '../../show/stage/piece.ts';
import { viewOf } from '../../show/stage/samples/sample.ts';
import { ENGLISH } from '../../show/wire/catalogue.ts';
import { DEFAULT_LOOK } from '../../show/wire/look.ts';
import { speaking } from '../../show/wire/speaking.ts';

export const say = speaking(ENGLISH);
export const read = (pieces) => inWords(pieces, say);

export const teams = (count) =>
  Array.from({ length: count }, (_, i) => ({ name: `Team ${i + 1}`, people: [`Ana ${i}`, `Ben ${i}`] }));

/** The stage's picture, or with `output: 'stream'` the lower third. */
export function drawn(scene, { caption = '', output = 'stage', ...input } = {}) {
  const view = viewOf(EVERYDAY, scene, { podiums: null, caption });
  return compose(
    SCENES,
    { view, race: null, seconds: null, ...input },
    { ...DEFAULT_LOOK, stream: 'key' },
    output,
  );
}

export const marksOf = (pieces, kind) =>
  pieces.flatMap(({ marks }) => marks).filter((mark) => mark.kind === kind);

export const overlap = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;

/** What is wrong with a picture's layout, whatever its words turn out to measure. */
export function faultsIn(pieces) {
  // A later piece in the very same place covers an earlier one.
  const place = ({ box }) => JSON.stringify(box);
  const rooms = marksOf([...new Map(pieces.map((piece) => [place(piece), piece])).values()], 'text');
  const unsafe = ({ x, y, w, h }) =>
    !(x >= 96 && y >= 54 && x + w <= 1824 && y + h <= 1026 && w > 0 && h > 0);
  return [
    ...pieces
      .filter(({ key }, i) => pieces.findIndex((other) => other.key === key) < i)
      .map(({ key }) => `${key} twice`),
    ...rooms.filter(({ box }) => unsafe(box)).map(({ text }) => `${say(text)} is outside title-safe`),
    ...rooms
      .filter(({ box }, i) => rooms.slice(0, i).some((other) => overlap(other.box, box)))
      .map(({ text }) => `${say(text)} is over other text`),
  ];
}
