import type { MessageValue } from '../../wire/catalogue.ts';
import type { Wifi } from '../../wire/crowd.ts';
import { board, heading } from '../boards/frame.ts';
import { type Box, box, centred } from '../box.ts';
import { mark, text } from '../marks.ts';
import { type Piece, piece } from '../piece.ts';
import type { SceneDefinition, SceneOf } from '../scenes/definition.ts';
import { messages as m } from './messages.ts';

const FRAME = centred(170, 1728, 860);

/** What phones' cameras take as a network to join. */
export function wifiCode({ name, password }: Wifi): string {
  const escaped = (part: string) => part.replace(/[\\;,:"]/g, '\\$&');
  return `WIFI:T:${password ? 'WPA' : 'nopass'};S:${escaped(name)};${password && `P:${escaped(password)};`};`;
}

export const codePiece = (key: string, area: Box, content: string): Piece =>
  piece(key, area, [mark('code', area, { text: content })], { enter: 'fade', wait: 200 });

const words = (
  key: string,
  area: Box,
  line: MessageValue,
  size: number,
  lines: number,
  accent = false,
): Piece =>
  piece(
    key,
    area,
    [text(area, line, accent ? 'accent' : 'board', { face: accent ? 'narrow' : 'plain', size, lines })],
    {
      enter: 'fade',
      wait: 200,
    },
  );

function twoSteps(address: string, wifi: Wifi): Piece[] {
  const steps = [
    [
      m.firstWifi(),
      wifiCode(wifi),
      [wifi.name, ...(wifi.password ? [m.password({ password: wifi.password })] : [])],
    ],
    [m.thenScan(), address, [m.scan()]],
  ] as const;
  return steps.flatMap(([title, content, notes], step) => {
    const x = 170 + step * 820;
    return [
      words(`step-${step}`, box(x, 212, 760, 80), title, 68, 1, true),
      codePiece(`code-${step}`, box(x + 85, 298, 590, 590), content),
      ...notes.map((note, line) =>
        words(`note-${step}-${line}`, box(x, 894 + line * 50, 760, 100 / notes.length), note, 44, 2),
      ),
    ];
  });
}

export const code: SceneDefinition<SceneOf<'crowd-code'>> = {
  podiums: false,
  draw: ({ address, wifi }) => [
    ...heading(m.playAlong()),
    board(FRAME),
    ...(wifi
      ? twoSteps(address, wifi)
      : [
          codePiece('code', box(170, 230, 740, 740), address),
          words('scan', box(970, 270, 800, 340), m.scan(), 110, 3, true),
          words('no-app', box(970, 640, 800, 280), m.noApp(), 60, 4),
        ]),
  ],
  strap: () => ({ heading: m.playAlong(), cells: [{ text: m.joining(), tone: 'card' }] }),
};
