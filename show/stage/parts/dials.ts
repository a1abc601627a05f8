import type { MessageValue } from '../../wire/catalogue.ts';
import { type Box, box, mirrored } from '../box.ts';
import { label, mark, text } from '../marks.ts';
import { messages } from '../messages.ts';
import type { ToneName } from '../paint/palette.ts';
import { type Piece, piece, type SceneInput } from '../piece.ts';
import { slice } from './plates.ts';

/** From here down, the clock is an alarm. */
export const LAST_SECONDS = 5;

const DIAL = box(96, 304, 256, 256);

/** A number in a round gauge, with what it counts beneath. */
function gauge(
  key: string,
  area: Box,
  reading: { value: number; of: number; words: MessageValue; tone: ToneName },
): Piece {
  const { value, of, words, tone } = reading;
  const steps = Math.max(1, Math.min(of, 60));
  const marks = [
    mark('dial', area, { tone, steps, on: Math.ceil((value / Math.max(1, of)) * steps) }),
    text(slice(area, area.h * 0.22, area.h * 0.44, area.w * 0.18), value, 'deep', {
      face: 'wide',
      size: area.h * 0.36,
    }),
    label(slice(area, area.h * 0.64, area.h * 0.14, area.w * 0.25), words, 'deep', area.h * 0.115),
  ];
  return piece(key, area, marks, { enter: 'slam' });
}

/** To the left of a timed round's board. */
export function clockDial({ view, seconds }: SceneInput, clockMs: number, ready: boolean): Piece {
  const full = Math.ceil(clockMs / 1000);
  const value = seconds ?? (ready ? full : 0);
  const urgent = value <= LAST_SECONDS && !ready;
  const words = (view.paused && view.clock ? messages.dialHeld : messages.dialSeconds)({ count: value });
  return {
    ...gauge('clock', DIAL, { value, of: full, words, tone: urgent ? 'bad' : 'gold' }),
    change: urgent ? 'pop' : undefined,
  };
}

/** To the right of it. */
export const counterDial = (value: number, of: number, words: MessageValue): Piece =>
  gauge('counter', mirrored(DIAL), { value, of, words, tone: 'gold' });

export const rightDial = (count: number, of: number): Piece =>
  counterDial(count, of, messages.dialRight({ count }));
