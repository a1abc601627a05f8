import type { CrowdView } from '../../wire/crowd.ts';
import type { Show } from '../show.ts';
import type { Room, Snapshot } from './snapshot.ts';

export const crowdView = (_show: Show, _snapshot: Snapshot, room: Room): CrowdView => ({
  rehearsal: room.rehearsal,
});
