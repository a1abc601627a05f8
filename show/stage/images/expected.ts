import type { MediaPath, Production } from '../../wire/production.ts';
import { PICTURE } from '../box.ts';
import type { Need } from './decoding.ts';

/** The most room that a scene gives each kind of image, in the picture's units. */
const ROOM = {
  photo: { w: 520, h: 520, cover: true },
  logo: { w: 1000, h: 560, cover: false },
  prize: { w: 800, h: 560, cover: false },
  slide: { w: PICTURE.w, h: PICTURE.h, cover: false },
};

/** Every image of the producer's, at the size to have it ready in. The small ones come first. */
export function imagesOf({ profiles, sponsors, prizes, slides }: Production, scale: number) {
  const at = ({ w, h, cover }: Need, paths: (MediaPath | null | undefined)[]) =>
    paths.flatMap((path): [MediaPath, Need][] =>
      path ? [[path, { w: w * scale, h: h * scale, cover }]] : [],
    );
  return [
    ...at(
      ROOM.logo,
      sponsors.map(({ logo }) => logo),
    ),
    ...at(
      ROOM.prize,
      Object.values(prizes).map((prize) => prize?.picture),
    ),
    ...at(
      ROOM.photo,
      profiles.map(({ photo }) => photo),
    ),
    ...at(
      ROOM.slide,
      slides.map((slide) => (slide.kind === 'picture' ? slide.picture : null)),
    ),
  ];
}
