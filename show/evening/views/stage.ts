import { ruleSetOf } from '../../games/definitions.ts';
import type { StageView } from '../../wire/stage-view.ts';
import type { Show } from '../show.ts';
import type { Room, Snapshot } from './snapshot.ts';

export function stageView(show: Show, { picture, format, rules, status }: Snapshot, room: Room): StageView {
  return {
    revision: show.revision,
    gameName: ruleSetOf(format).name,
    unit: rules.unit,
    ...picture,
    ruling: status.awaiting === 'next' ? picture.ruling : null,
    clock: show.clockView,
    paused: show.clock.hold !== null,
    cover: room.cover,
    rehearsal: room.rehearsal,
  };
}

export function streamView(show: Show, snapshot: Snapshot, room: Room): StageView {
  const view = stageView(show, snapshot, room);
  if (!room.tellViewers) return view;
  return { ...view, homeWord: (snapshot.status.awaiting !== 'next' && snapshot.roles?.secret?.word) || null };
}
