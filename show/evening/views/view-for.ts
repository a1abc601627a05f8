import type { Views } from '../../wire/protocol.ts';
import { isSeat, type Screen } from '../../wire/terms.ts';
import type { Show } from '../show.ts';
import { crowdView } from './crowd.ts';
import { hostView } from './host.ts';
import { presenterView } from './presenter.ts';
import { giversView, seatView } from './private.ts';
import type { Room, Snapshot } from './snapshot.ts';
import { houseView, stageView, streamView } from './stage.ts';
import { waitingView } from './waiting.ts';

const BUILDERS = {
  host: hostView,
  stage: stageView,
  stream: streamView,
  house: houseView,
  crowd: crowdView,
  givers: giversView,
  presenter: presenterView,
  waiting: waitingView,
};

/** The only way out for the show's state. Each view lists what it holds; nothing is sent by default. */
export function viewFor<S extends Screen>(screen: S, show: Show, snapshot: Snapshot, room: Room): Views[S];
export function viewFor(screen: Screen, show: Show, snapshot: Snapshot, room: Room): Views[Screen] {
  return isSeat(screen) ? seatView(show, snapshot, room, screen) : BUILDERS[screen](show, snapshot, room);
}
