import type { Look } from '../wire/look.ts';
import type { StageView } from '../wire/stage-view.ts';
import { box, centred, mirrored } from './box.ts';
import { crowdCount } from './crowd/count.ts';
import { messages } from './messages.ts';
import { bug, caption, noLink, warnings } from './parts/captions.ts';
import { houseWord } from './parts/house-word.ts';
import { playersOf } from './parts/people.ts';
import { buzzLight, podiumLight, podiums, spotlight, teamUp } from './parts/podiums.ts';
import { presentedBy } from './parts/sponsor.ts';
import type { Piece, SceneInput } from './piece.ts';
import type { Strap } from './scenes/definition.ts';
import type { RegisteredScene, SceneRegistry } from './scenes/registry.ts';
import { testCard } from './scenes/test-card.ts';
import { cover } from './scenes/titles.ts';
import { lowerThird } from './stream/lower-third.ts';

/** Opposite the show's own sign, where no scene reaches. */
const SPONSOR = box(1448, 54, 376, 90);

export type Output = 'stage' | 'stream' | 'house';

export const isLowerThird = (output: Output, look: Look) => output === 'stream' && look.stream !== 'full';

/** What the picture is of. Pieces of different subjects never turn into one another. */
export const subjectOf = (view: StageView) => view.cover ?? view.scene.kind;

function fullPicture(definition: RegisteredScene, input: SceneInput): Piece[] {
  const { view, race } = input;
  const own = (pieces: Piece[]) =>
    pieces.map((piece) => ({ ...piece, key: `${subjectOf(view)}/${piece.key}` }));
  if (view.cover) return own(cover(view.cover));
  const scene = [...own(definition.draw(view.scene, input)), ...presentedBy(view, SPONSOR)];
  if (definition.takesOver?.(view.scene, input)) return [...scene, bug()];
  const winner = definition.drawsBuzzLight ? null : race?.winner;
  if (!definition.podiums) return winner ? [...scene, buzzLight(centred(930, 800, 96), winner.name)] : scene;
  // A sponsor keeps their corner, and the show's own sign gives way.
  const count = crowdCount(input, view.presentedBy ? mirrored(SPONSOR) : SPONSOR);
  const up = teamUp(input) ?? definition.litTeam?.(view.scene) ?? null;
  return [
    ...spotlight(up),
    ...scene,
    ...(view.presentedBy && count.length ? [] : [bug()]),
    ...count,
    ...podiums(view, up).map((piece) =>
      input.sinceCue === undefined ? piece : { ...piece, leave: 'rise' as const },
    ),
    ...caption(input, definition.homeWordLabel),
    ...(definition.drawsBuzzLight ? [] : podiumLight(input)),
  ];
}

function lowerThirdPicture(definition: RegisteredScene, input: SceneInput): Piece[] {
  const { view } = input;
  if (view.cover) {
    const notice: Strap = { heading: view.gameName, cells: [{ text: messages[view.cover](), tone: 'card' }] };
    return lowerThird(notice, { ...input, view: { ...view, presentedBy: undefined } }, false);
  }
  return lowerThird(definition.strap(view.scene, input), input, definition.podiums, definition.homeWordLabel);
}

function housePicture(definition: RegisteredScene, input: SceneInput): Piece[] {
  const stage = fullPicture(definition, { ...input, view: { ...input.view, homeWord: null } });
  return [...stage, ...houseWord(input, definition.homeWordLabel)];
}

/** The whole picture, from what is true now and nothing else. That is why undo and reload cannot go wrong. */
export function compose(scenes: SceneRegistry, input: SceneInput, look: Look, output: Output): Piece[] {
  if (look.testCard) return [...testCard(messages[`${output}TestCard`]()), ...noLink(input)];
  const draw = isLowerThird(output, look)
    ? lowerThirdPicture
    : output === 'house'
      ? housePicture
      : fullPicture;
  const { view } = input;
  const definition = scenes[view.scene.kind];
  const shown = definition.holdsCaption?.(view.scene, input)
    ? { ...input, view: { ...view, caption: '' } }
    : input;
  const top = (view.presentedBy || input.crowd) && !view.cover ? SPONSOR.y + SPONSOR.h + 8 : 56;
  return [...draw(definition, shown), ...warnings(view, top), ...noLink(input)];
}

/** The light that each player who might buzz next would get. */
export function lightsToCome(scenes: SceneRegistry, input: SceneInput, look: Look, output: Output): Piece[] {
  const { view, race } = input;
  if (!race) return [];
  const racers =
    scenes[view.scene.kind].racers?.(view.scene) ??
    playersOf(view)
      .filter(({ seat }) => race.open.includes(seat))
      .map(({ seat, name }) => ({ id: seat, seat, name }));
  return racers.flatMap((winner) =>
    compose(scenes, { ...input, race: { ...race, winner } }, look, output).filter(({ instant }) => instant),
  );
}
