import * as z from 'zod';
import { GAME_COMMAND_TYPES, type GameCommand, gameCommandSchema } from '../../../show/wire/commands.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { isSeat } from '../../../show/wire/terms.ts';
import { parseOrRefuse } from '../commands.ts';
import type { Client, CommandSpec, ServerParts } from '../parts.ts';
import type { Settings } from '../setup/settings.ts';
import type { Publisher } from './publisher.ts';
import type { Shows } from './shows.ts';

/** Without `on`, a switch is flipped. */
export const switchFields = z.object({ on: z.boolean().optional() });

/** The commands of the show itself. Each is followed by new views. */
export function addShowCommands(
  parts: ServerParts,
  publisher: Publisher,
  shows: Shows,
  settings: Settings,
): void {
  const { holds } = publisher;

  function add<T>(type: string, spec: Omit<CommandSpec<T>, 'run'>, change: (fields: T) => unknown): void {
    parts.command(type, {
      ...spec,
      run(fields) {
        const cues = change(fields);
        publisher.publish(type, Array.isArray(cues) ? cues : []);
      },
    });
  }

  for (const type of GAME_COMMAND_TYPES) {
    const allow =
      type === 'pass' || type === 'play' || type === 'pick'
        ? ({ screen }: Client) => isSeat(screen) && !holds.cover && publisher.view(screen).can[type]
        : undefined;
    const fields = z
      .looseObject({})
      .transform((given) => parseOrRefuse(gameCommandSchema, { ...given, type }));
    add(type, { fields, allow }, (command) => play(command));
  }

  function play(command: GameCommand) {
    if (command.type === 'restore-books' && shows.rehearsing)
      throw new Refusal(409, 'End the rehearsal before restoring pots and champions.');
    const cues = publisher.show.command(command);
    const { table } = publisher.show.state;
    if (command.type === 'start') holds.setCover(null);
    // The set-up page follows the names in use, so that the next game starts with them.
    const renamed = command.type === 'start' || (command.type === 'correct' && command.players);
    if (renamed && table && !shows.rehearsing)
      settings.setLineup({ format: table.format, players: table.players });
    return cues;
  }

  add('undo', {}, () => publisher.show.travel('undo'));
  add('redo', {}, () => publisher.show.travel('redo'));
  add('pause', {}, () => holds.setPaused(true));
  add('resume', {}, () => holds.setPaused(false));
  add('confirm-givers', {}, () => publisher.confirmGivers());
  add('hide', { fields: switchFields }, ({ on }) => {
    holds.hidden = on ?? !holds.hidden;
  });

  add(
    'cover',
    { fields: z.object({ cover: z.enum(['holding', 'closing']).nullable().default('holding') }) },
    ({ cover }) => holds.setCover(cover),
  );

  add(
    'rehearse',
    { fields: switchFields.extend({ kept: z.boolean().default(true) }) },
    ({ on = !shows.rehearsing, kept }) => {
      if (!on) shows.endRehearsal();
      else if (!shows.rehearsing || !kept) shows.rehearse(kept);
    },
  );
}
