import { type MediaPath, NO_PRODUCTION, profileOf } from '../../wire/production.ts';
import { type Box, inset } from '../box.ts';
import { icon, type Mark, mark, picture } from '../marks.ts';
import type { ToneName } from '../paint/palette.ts';
import type { SceneInput } from '../piece.ts';

/** What the producer has for a player: perhaps a photo, and perhaps a line about them. */
export function about({ production = NO_PRODUCTION }: SceneInput, name: string) {
  const { photo = null, line = '' } = profileOf(production, name) ?? {};
  return { photo, line };
}

/** A round photo in a bezel. A large one has a ring of lights. */
export function portrait(area: Box, photo: MediaPath, tone: ToneName): Mark[] {
  const large = area.h > 240;
  const face = inset(area, large ? 20 + area.h * 0.06 : 5);
  return [
    mark('dial', area, { tone, steps: 36, on: 36 }),
    icon(inset(area, area.h * 0.34), 'star', 'metal'),
    picture(face, photo, { fit: 'cover', round: true }),
  ];
}
