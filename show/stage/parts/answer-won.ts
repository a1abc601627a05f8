import type { Team } from '../../wire/terms.ts';
import type { Box } from '../box.ts';
import { onBeat, RULING_SOUND_MS } from '../build-up.ts';
import type { Flourish } from '../scenes/definition.ts';
import { scoreBox } from './podiums.ts';

/** An answer has just landed here, and `team` has scored on the fanfare's last chord. */
export const answerWon = (answer: Box, team: Team): Flourish[] => [
  { kind: 'sparks', from: answer, wait: 150 },
  { kind: 'shine', from: answer, wait: 700 },
  { kind: 'sparks', from: scoreBox(team), wait: onBeat(3, RULING_SOUND_MS) },
];
