import { centred } from '../../../stage/box.ts';
import { bug } from '../../../stage/parts/captions.ts';
import { pairs } from '../../../stage/parts/pairs.ts';
import { pairName } from '../../../stage/parts/people.ts';
import { banner } from '../../../stage/parts/plates.ts';
import type { SceneOf, Script } from '../../../stage/scenes/script.ts';
import { TEAMS } from '../../../wire/terms.ts';

export const swap: Script<SceneOf<'swap'>> = {
  podiums: false,
  draw: (_, { view }) => [
    ...pairs(view, true),
    bug(),
    banner('heading', centred(150, 900, 110), 'Swap partners', 'gold', { enter: 'drop' }),
  ],
  strap: (_, { view }) => ({
    heading: 'Swap partners',
    cells: TEAMS.map((team) => ({ text: pairName(view, team), tone: team })),
  }),
};
