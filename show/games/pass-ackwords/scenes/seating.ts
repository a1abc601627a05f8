import { box, centred, inset } from '../../../stage/box.ts';
import { icon, label, plate, text } from '../../../stage/marks.ts';
import { bug } from '../../../stage/parts/captions.ts';
import { playersOf, teamCell } from '../../../stage/parts/people.ts';
import { heading, slice } from '../../../stage/parts/plates.ts';
import { onSide } from '../../../stage/parts/podiums.ts';
import { piece } from '../../../stage/piece.ts';
import type { SceneDefinition, SceneOf } from '../../../stage/scenes/definition.ts';
import { TEAMS } from '../../../wire/terms.ts';
import { messages } from './messages.ts';

const TABLE = centred(400, 1400, 330);

export const seating: SceneDefinition<SceneOf<'seating'>> = {
  podiums: false,
  draw(_, { view }) {
    const players = playersOf(view);
    const chairs = players.map(({ seat, name, team, place }, order) => {
      const across = team === 'a' ? 'b' : 'a';
      const area = onSide(place ? across : team, box(300, place ? 690 : 230, 600, 210));
      const partner = players.find((other) => other.team === team && other.seat !== seat);
      const marks = [
        plate(area, team, { lit: true }),
        text(slice(area, 18, 124, 30), name, team, { face: 'wide', size: 76, lines: 2 }),
        label(slice(area, 144, 50, 30), messages.withPartner({ name: partner?.name ?? '' }), team, 40),
      ];
      return piece(`chair-${seat}`, area, marks, { enter: place ? 'rise' : 'drop', wait: 300 + order * 180 });
    });
    const arrows = TEAMS.map((side) => icon(onSide(side, box(340, 500, 130, 130)), 'down', 'relief'));
    const advice = text(inset(TABLE, 250, 70), messages.seatingAdvice(), 'board', {
      face: 'plain',
      size: 52,
      lines: 3,
    });
    return [
      bug(),
      ...heading(messages.takeYourSeats()),
      piece('table', TABLE, [plate(TABLE, 'board', { marquee: true, cut: 70 }), ...arrows, advice], {
        enter: 'open',
      }),
      ...chairs,
    ];
  },
  strap: (_, { view }) => ({
    heading: messages.takeYourSeats(),
    cells: TEAMS.map((team) => teamCell(view, team)),
  }),
};
