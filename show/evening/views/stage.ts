import { ruleSetOf } from '../../games/definitions.ts';
import type { StageView } from '../../wire/stage-view.ts';
import type { Show } from '../show.ts';
import { appealCaption } from './no-host.ts';
import type { Room, Snapshot } from './snapshot.ts';

export function stageView(show: Show, snapshot: Snapshot, room: Room): StageView {
  const { picture, format, rules, status, credits, item, typed } = snapshot;
  const appeal = appealCaption(snapshot, room);
  const { name, title = name } = ruleSetOf(format);
  return {
    revision: show.revision,
    gameName: show.say(title),
    unit: rules.unit,
    ...picture,
    ...credits,
    ...(appeal
      ? { caption: show.say(appeal) }
      : typed.lines.length && !item && !room.crowd?.scene && { typed: typed.lines }),
    ruling: status.awaiting === 'next' ? picture.ruling : null,
    clock: show.clockView,
    paused: show.clock.hold !== null,
    cover: room.cover ?? (item?.closes ? 'closing' : null),
    rehearsal: room.rehearsal,
    ...(room.crowd?.scene && { scene: room.crowd.scene, caption: '', presentedBy: undefined }),
    ...((item?.overlay || room.crowd?.scene) && {
      podiums: null,
      turn: null,
      ruling: null,
      clock: null,
      paused: false,
      cover: null,
    }),
  };
}

export function streamView(show: Show, snapshot: Snapshot, room: Room): StageView {
  const view = (room.tellViewers ? houseView : stageView)(show, snapshot, room);
  // The Wi-Fi's password is for the room.
  return view.scene.kind === 'crowd-code' ? { ...view, scene: { ...view.scene, wifi: null } } : view;
}

export function houseView(show: Show, snapshot: Snapshot, room: Room): StageView {
  const view = stageView(show, snapshot, room);
  if (snapshot.item || room.noHost) return view;
  const inPlay = !room.cover && snapshot.status.awaiting !== 'next';
  return { ...view, homeWord: (inPlay && snapshot.roles?.secret?.word) || null };
}
