import { buzzIn, callOf } from '../games/buzz-in/scenes/tallies.ts';
import { scriptFor } from '../games/scenes.ts';
import type { Look } from '../wire/look.ts';
import { centred } from './box.ts';
import { bug, caption, warnings } from './parts/captions.ts';
import { playersOf } from './parts/people.ts';
import { buzzLight, podiumLight, podiums, spotlight, teamUp } from './parts/podiums.ts';
import type { Piece, Shot } from './piece.ts';
import { testCard } from './scenes/test-card.ts';
import { COVER_WORDS, cover } from './scenes/titles.ts';
import { lowerThird } from './stream/lower-third.ts';

export type Output = 'stage' | 'stream';

export const isLowerThird = (output: Output, look: Look) => output === 'stream' && look.stream !== 'full';

/** What the picture is of. Pieces of different subjects never turn into one another. */
export const subjectOf = ({ view, race }: Shot) =>
  view.cover ?? (race?.buzzIn.on ? 'buzz-in' : view.scene.kind);

function fullPicture(shot: Shot): Piece[] {
  const { view, race } = shot;
  const own = (pieces: Piece[]) =>
    pieces.map((piece) => ({ ...piece, key: `${subjectOf(shot)}/${piece.key}` }));
  if (view.cover) return own(cover(view.cover));
  if (race?.buzzIn.on) return own(buzzIn(race));
  const script = scriptFor(view.scene);
  const scene = own(script.draw(view.scene, shot));
  if (script.podiums) {
    const up = teamUp(shot) ?? script.honours?.(view.scene) ?? null;
    return [...spotlight(up), ...scene, bug(), ...podiums(view, up), ...caption(shot), ...podiumLight(shot)];
  }
  return race?.winner ? [...scene, buzzLight(centred(930, 800, 96), race.winner.name)] : scene;
}

function strapped(shot: Shot): Piece[] {
  const { view, race } = shot;
  const notice = (heading: string, text: string) =>
    lowerThird({ heading, cells: [{ text, tone: 'card' }] }, shot, false);
  if (view.cover) return notice(view.gameName, COVER_WORDS[view.cover]);
  if (race?.buzzIn.on) return notice('Buzz-in round', callOf(race));
  const script = scriptFor(view.scene);
  return lowerThird(script.strap(view.scene, shot), shot, script.podiums);
}

/** The whole picture, from what is true now and nothing else. That is why undo and reload cannot go wrong. */
export function compose(shot: Shot, look: Look, output: Output): Piece[] {
  if (look.testCard) return testCard(`Test card · ${output}`);
  return [...(isLowerThird(output, look) ? strapped(shot) : fullPicture(shot)), ...warnings(shot.view)];
}

/** The light that each player who might buzz next would get. */
export function lightsToCome(shot: Shot, look: Look, output: Output): Piece[] {
  const { view, race } = shot;
  if (!race) return [];
  const seated = playersOf(view).map(({ seat, name }) => ({ id: seat, seat, name }));
  const racers = race.buzzIn.on ? race.buzzIn.players : seated.filter(({ id }) => race.open.includes(id));
  return racers.flatMap((winner) =>
    compose({ ...shot, race: { ...race, winner } }, look, output).filter(({ instant }) => instant),
  );
}
