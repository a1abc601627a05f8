import { centred } from '../../../stage/box.ts';
import { bug } from '../../../stage/parts/captions.ts';
import { pairs } from '../../../stage/parts/pairs.ts';
import { pairName } from '../../../stage/parts/people.ts';
import { banner } from '../../../stage/parts/plates.ts';
import type { SceneOf, Script } from '../../../stage/scenes/script.ts';
import { TEAMS } from '../../../wire/terms.ts';

export const introductions: Script<SceneOf<'introductions'>> = {
  podiums: false,
  draw: (_, { view }) => [
    ...pairs(view, false),
    bug(),
    banner('heading', centred(150, 900, 110), 'Meet the players', 'deep', { enter: 'drop' }),
  ],
  strap: (_, { view }) => ({
    heading: 'Meet the players',
    cells: TEAMS.map((team) => ({ text: pairName(view, team), tone: team })),
  }),
};
