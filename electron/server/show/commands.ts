import * as z from 'zod';
import { EVENING_COMMANDS } from '../../../show/evening/plan/step.ts';
import { standingOf } from '../../../show/evening/views/game-snapshot.ts';
import {
  CONTROLS,
  FORMATS,
  INTERRUPTING_GAME,
  OPTIONAL_PARTS,
  POT_NAMES,
} from '../../../show/games/definitions.ts';
import { type Command, sharedCommands } from '../../../show/wire/commands.ts';
import type { Cue } from '../../../show/wire/cues.ts';
import { eveningCommands } from '../../../show/wire/evening.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { type Format, isSeat } from '../../../show/wire/terms.ts';
import type { Client, CommandSpec, Parts } from '../parts.ts';
import type { Settings } from '../setup/settings.ts';
import { addOverlayCommands } from './overlay-commands.ts';
import type { Publisher } from './publisher.ts';
import { seatMay } from './seat-rights.ts';
import type { Shows } from './shows.ts';

const GAME_FIELDS: Record<string, z.ZodRawShape> = {
  ...Object.fromEntries(Object.entries(CONTROLS.commands).map(([type, { fields = {} }]) => [type, fields])),
  ...sharedCommands(FORMATS, Object.keys(POT_NAMES)),
  ...eveningCommands(FORMATS, OPTIONAL_PARTS),
};

/** Without `on`, a switch is flipped. */
export const switchFields = z.object({ on: z.boolean().optional() });

/** The commands of the show itself. Each is followed by new views. */
export function addShowCommands(
  parts: Parts<'command' | 'notify' | 'send'>,
  publisher: Publisher,
  shows: Shows,
  settings: Settings,
): void {
  const { holds } = publisher;
  settings.setRehearsing(shows.rehearsing);
  addOverlayCommands(parts, publisher);

  function add<T>(type: string, spec: Omit<CommandSpec<T>, 'run'>, change: (fields: T) => unknown): void {
    parts.command(type, {
      ...spec,
      run(fields) {
        const cues = change(fields);
        publisher.publish(type, Array.isArray(cues) ? cues : []);
      },
    });
  }

  const ifOffered =
    (type: string) =>
    ({ screen }: Client, fields: object) =>
      isSeat(screen) && seatMay(publisher.view(screen), { ...fields, type });

  for (const [type, shape] of Object.entries(GAME_FIELDS))
    add(type, { fields: z.object(shape), allow: ifOffered(type) }, (fields) => play({ ...fields, type }));
  for (const [type, shape] of Object.entries(INTERRUPTING_GAME.commands))
    add(type, { fields: z.object(shape) }, (fields) => interrupt({ ...fields, type }));
  for (const [type, command] of Object.entries(INTERRUPTING_GAME.aliases))
    parts.command(type, { run: () => parts.send(command) });

  function play(command: Command): Cue[] {
    const { show } = publisher;
    const { type } = command;
    if (show.interruption.on && (type === 'right' || type === 'wrong')) {
      const { winner } = publisher.state().buzzers;
      if (!winner) throw new Refusal(409, 'Nobody has buzzed.');
      show.interrupt({ type, player: winner });
      return [];
    }
    if (type === 'restore-books' && shows.rehearsing)
      throw new Refusal(409, 'End the rehearsal before restoring pots and champions.');
    if (type === 'carry-money' && shows.rehearsing)
      throw new Refusal(409, 'End the rehearsal before carrying pots and totals over.');
    const before = show.state.record;
    const closing = type === 'end-evening' && publisher.view('stage').cover === 'closing';
    const cues = show.command(command);
    // The room may still be watching.
    if (closing) holds.setCover('closing');
    if (type === 'evening' && holds.cover === 'closing') holds.setCover(null);
    if (type === 'latecomer') tell(show.journal.current.past.at(-1)?.log ?? '');
    const began = show.state.record && show.state.record.id !== before?.id ? show.state.record : null;
    if (began) holds.setCover(null);
    if (type === 'correct' && command.pots) {
      const format =
        (command.format as Format | undefined) ?? show.state.record?.format ?? show.order.next.format;
      for (const caution of standingOf(show, format).cautions) parts.notify('caution', 'info', caution);
    }
    if (shows.rehearsing) return cues;
    // The next game starts with the people of this one.
    if (began && !show.state.ledger.evening?.latest) settings.carryOn(began);
    if (type === 'correct' && command.players && before) settings.follow(before);
    return cues;
  }

  function interrupt(command: Command): void {
    const { show } = publisher;
    const { name, on, toggle } = show.interruptionView;
    if (command.type === toggle.command.type) {
      if (command.on === on) return;
      const { armed, winner } = publisher.state().buzzers;
      const racing = ['race', 'answer'].includes(show.buzzJob?.job ?? '') && (armed || winner);
      if (!on && (racing || show.clockView?.running))
        throw new Refusal(
          409,
          `The ${name.toLowerCase()} cannot start while the game has a race or a clock running.`,
        );
    }
    show.interrupt(command);
  }

  const tell = (text: string) => parts.notify('evening-change', 'info', `${text}.`);
  add('undo', {}, () => {
    const { show } = publisher;
    const last = show.onAir.current.past.at(-1);
    show.travel('undo');
    // Neither the stage nor the handheld may show it, and it may not be what the host meant to take back.
    if (last && EVENING_COMMANDS.includes(last.step.command.type))
      tell(`Undone: ${last.log}. Redo brings it back`);
  });
  add('redo', {}, () => publisher.show.travel('redo'));
  add('pause', { allow: ifOffered('pause') }, () => holds.setPaused(true));
  add('resume', { allow: ifOffered('resume') }, () => holds.setPaused(false));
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
      settings.setRehearsing(on);
    },
  );
}
