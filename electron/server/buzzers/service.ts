import type { Parts } from '../parts.ts';
import type { Store } from '../storage/store.ts';
import { type BuzzerParts, BuzzerSystem } from './buzzer-system.ts';
import { addRaceCommands } from './race-commands.ts';
import type { RaceRunner } from './race-runner.ts';
import { addSetUpCommands } from './set-up-commands.ts';
import type { BuzzerSettings } from './settings.ts';
import { seatTopTwo } from './top-two.ts';

export function buzzersService(
  parts: BuzzerParts & Parts<'command' | 'network' | 'onClose'>,
  store: Store<BuzzerSettings>,
  race: RaceRunner,
): void {
  const system = new BuzzerSystem(parts, store, race);
  addRaceCommands(parts, system);
  addSetUpCommands(parts, system);
  parts.command('seat-top-two', { run: () => seatTopTwo(parts, system.settings) });

  function followShow(cause: string): void {
    const before = system.referee.job?.job;
    system.roster.refresh();
    system.assigner.followPeople();
    system.referee.followGame(cause);
    if (before !== 'host-race' && system.referee.job?.job === 'host-race') system.endSetUp();
    system.changed();
  }
  parts.events.on('published', ({ cause, cues }) => {
    // A game that is going on needs its buzzers back from assigning and checking.
    if (cues.length) system.endSetUp();
    followShow(cause);
  });
  parts.events.on('cues', (cues) => {
    for (const cue of cues) {
      system.lampBoard.cue(cue);
      system.hardware.lamps.cue(cue);
    }
  });
  parts.events.on('join', () => system.changed());
  parts.onClose(() => system.close());

  followShow('refresh');
  system.catchUp();
}
