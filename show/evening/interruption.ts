import type { InterruptingGame } from '../engine/interrupting-game.ts';
import type { Archive } from '../engine/journal/archive.ts';
import type { TimedCommand } from '../engine/journal/format.ts';
import { Journal } from '../engine/journal/journal.ts';
import type { Command } from '../wire/commands.ts';
import type { InterruptionView } from '../wire/host-view.ts';
import { Refusal } from '../wire/refusal.ts';

/** Runs the game that can interrupt another. Its journal is its own, and so its undo and its log are. */
export class Interruption {
  readonly journal: Journal<object, TimedCommand>;

  constructor(
    readonly game: InterruptingGame,
    archive: Archive,
    initial: object,
  ) {
    this.journal = new Journal<object, TimedCommand>(archive, {
      initial,
      isFinal: () => true,
      summarise: () => null,
    });
  }

  get state(): object {
    return this.journal.state;
  }

  get on(): boolean {
    return this.game.isOn(this.state);
  }

  /** Undo stops at the step that put it on, so that a key pressed once too often cannot reach the game behind. */
  get toUndo(): string | undefined {
    const { past, header } = this.journal.current;
    return this.game.isOn(past.at(-2)?.state ?? header.state) ? past.at(-1)?.log : undefined;
  }

  /** Each time that it is put on begins a new file. */
  command(command: Command, view: InterruptionView, wall: number): void {
    const stepped = this.game.step(this.state, command, view, { at: 0, cues: [] });
    if (!stepped) return;
    const { state, log } = stepped;
    const begins = !this.on && this.game.isOn(state);
    this.journal[begins ? 'begin' : 'push']({ at: 0, wall, command }, log, state);
  }

  travel(direction: 'undo' | 'redo', view: InterruptionView, wall: number): void {
    if (direction === 'redo') this.journal.redo(wall);
    else if (this.toUndo) this.journal.undo(wall, 0, []);
    else throw new Refusal(409, `${view.name}: there is nothing to undo. End it to undo in the game.`);
  }
}
