import { centred } from '../../../stage/box.ts';
import { bug } from '../../../stage/parts/captions.ts';
import { pairs } from '../../../stage/parts/pairs.ts';
import { pairName } from '../../../stage/parts/people.ts';
import { banner } from '../../../stage/parts/plates.ts';
import type { SceneDefinition, SceneOf } from '../../../stage/scenes/definition.ts';
import { TEAMS } from '../../../wire/terms.ts';
import { messages } from './messages.ts';

export const swap: SceneDefinition<SceneOf<'swap'>> = {
  podiums: false,
  draw: (_, input) => [
    ...pairs(input, true),
    bug(),
    banner('heading', centred(150, 900, 110), messages.swapPartners(), 'gold', { enter: 'drop' }),
  ],
  strap: (_, { view }) => ({
    heading: messages.swapPartners(),
    cells: TEAMS.map((team) => ({ text: pairName(view, team), tone: team })),
  }),
};
