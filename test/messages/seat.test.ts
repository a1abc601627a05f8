import { expect, test, vi } from 'vitest';
import { MonitorPage } from '../../control/seat/MonitorPage.tsx';
import { SeatPage } from '../../control/seat/SeatPage.tsx';
import { NO_RACE } from '../../show/stage/samples/sample.ts';
import { isNumber, isOneLine, LINES, pseudo, stringsIn } from './catalogues.ts';

// With no browser here, a page is drawn once by calling its components. Every switch is `on` or off alike.
const switches = vi.hoisted(() => ({ on: false }));
vi.mock('preact/hooks', () => ({
  useState: () => [switches.on, () => {}],
  useEffect: (effect) => effect(),
  useRef: (current) => ({ current }),
}));
vi.mock('../../control/seat/use-live-view.ts', () => ({ useLiveView: (link) => link.view }));
vi.mock('../../control/seat/use-peek.ts', () => ({ usePeek: () => [true, () => {}] }));
vi.mock('../../control/ui/Fit.tsx', () => ({ Fit: ({ text }) => text }));
vi.mock('../../control/ui/hooks.ts', () => ({
  useFeed: (link) => link.race,
  useSecondsLeft: (_, clock) => clock && 12,
}));
vi.stubGlobal('window', { addEventListener() {} });
vi.useFakeTimers();

function textsIn(node) {
  if (Array.isArray(node)) return node.flatMap(textsIn);
  if (typeof node === 'string' || typeof node === 'number') return [String(node)];
  if (!node?.type) return [];
  const { type, props } = node;
  return textsIn(typeof type === 'function' ? type(props) : [props['aria-label'], props.children]);
}

function textsOn([Page, link], say) {
  return [true, false].flatMap((on) => {
    switches.on = on;
    vi.stubGlobal('document', { title: '' });
    return [...textsIn(Page({ link, say, awake: new EventTarget() })), document.title].filter((text) =>
      /[\p{L}\p{N}]/u.test(text),
    );
  });
}

const rows = ['open', 'current', 'right', 'used', 'lost'].map((state) => ({ text: 'OWL', state }));
const secret = { label: 'LABEL', word: 'HOOT', rows };
const can = { pass: false, play: false, pick: false };
const SEAT = {
  seat: 'p1',
  name: 'Amara',
  role: 'watching',
  headline: 'HEAD',
  hint: 'HINT',
  rows,
  can,
  typed: [],
};
const seat = (view, race) => [
  SeatPage,
  { view: { ...SEAT, clock: null, cluesLeft: 3, ...view }, race: { ...NO_RACE, ...race } },
];
const monitor = (view) => [MonitorPage, { view: { givers: ['Amara', 'Ben'], clock: null, ...view } }];

const PAGES = [
  ...['connecting', 'stale', 'refused'].map((status) => [SeatPage, { view: null, status }]),
  seat({ role: 'giver', secret, can: { pass: true, play: true }, clock: { running: true } }),
  seat({ role: 'guesser', rehearsal: true, clock: { running: false } }),
  ...['race', 'pass', 'review', 'have-it'].map((buzzFor) => seat({ buzzFor })),
  ...['p1', 'p2'].flatMap((id) => [
    seat({}, { winner: { seat: id, name: 'Ben' } }),
    seat({}, { armed: true, open: [id] }),
  ]),
  ...[
    { falseStarts: ['p1'] },
    { lockedOut: ['p1'] },
    { lit: 'p1' },
    { checked: [] },
    { checked: ['p1'] },
  ].map((race) => seat({}, race)),
  ...[{ givers: [] }, {}, { confirmed: true }, { secret, rehearsal: true }].map(monitor),
];

test('seats and the monitor say only lines of the catalogue, numbers in the language, and their own data', () => {
  const strays = PAGES.flatMap((page) => {
    const data = [...stringsIn(page[1]), 'Amara und Ben'];
    return textsOn(page, pseudo).filter(
      (text) => !isOneLine(text) && !isNumber(text) && !data.includes(text),
    );
  });
  expect(strays).toEqual([]);
});

test('those pages use every line but the title that the page starts with', () => {
  const used = new Set();
  const noting = (value) => {
    used.add(value.id);
    return pseudo(value);
  };
  for (const page of PAGES) textsOn(page, noting);
  const lines = LINES.map(({ id }) => id).filter((id) => id.startsWith('seat.'));
  expect(lines.filter((id) => !used.has(id))).toEqual(['seat.title']);
});
