import { encode } from 'uqr';
import type { MarkOf } from '../marks.ts';
import type { Painter } from './painter.ts';

/** A QR code, black on white in every theme, with the standard margin. One path leaves no seams between its squares. */
export function paintCode({ ctx }: Painter, { box: { x, y, w }, text }: MarkOf<'code'>): void {
  const { data, size } = encode(text, { ecc: 'L', border: 4 });
  const pitch = w / size;
  ctx.fillStyle = '#ffffff';
  ctx.fillRect(x, y, w, w);
  ctx.beginPath();
  for (const [row, squares] of data.entries())
    for (const [column, dark] of squares.entries())
      if (dark) ctx.rect(x + column * pitch, y + row * pitch, pitch, pitch);
  ctx.fillStyle = '#000000';
  ctx.fill();
}
