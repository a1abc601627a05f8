import type { Service } from '../parts.ts';
import { BuzzerSystem } from './buzzer-system.ts';
import { addRaceCommands } from './race-commands.ts';
import { addSetUpCommands } from './set-up-commands.ts';

export const buzzersService: Service = (parts) => {
  const system = new BuzzerSystem(parts);
  parts.supplies.buzzers = () => system.state;
  addRaceCommands(parts, system);
  addSetUpCommands(parts, system);

  function followShow(): void {
    system.roster.refresh();
    system.referee.followGame();
    system.changed();
  }
  parts.events.on('published', ({ cues }) => {
    // A game that is going on needs its buzzers back from assigning and checking.
    if (cues.length) system.endSetUp();
    followShow();
  });
  parts.events.on('cues', (cues) => {
    for (const cue of cues) {
      system.lampBoard.cue(cue);
      system.hardware.lamps.cue(cue);
    }
  });
  parts.events.on('join', () => system.changed());
  parts.onClose(() => system.close());

  followShow();
  system.catchUp();
};
