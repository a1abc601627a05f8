import * as z from 'zod';
import { PLAYERS } from '../../../show/wire/buzzers.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { isSeat } from '../../../show/wire/terms.ts';
import type { ServerParts } from '../parts.ts';
import type { BuzzerSystem } from './buzzer-system.ts';
import { buzzInNames, player, tally } from './settings.ts';

/** The commands of races and of the buzz-in round. */
export function addRaceCommands(parts: ServerParts, system: BuzzerSystem): void {
  const { referee, settings, roster } = system;

  function placeOf(player: string): number {
    const place = roster.buzzInPlayers.indexOf(player);
    if (place < 0) throw new Refusal(409, `${player} is not in the buzz-in round.`);
    return place;
  }

  /** Whoever leaves takes their tally with them. */
  function setNames(names: string[]): void {
    const { buzzIn, buzzInNames: before, tallies } = settings.value;
    if (buzzIn && names.length !== before.length) referee.clear();
    const staying = Object.entries(tallies).filter(([id]) => PLAYERS.indexOf(id) < names.length);
    settings.change({ buzzInNames: names, tallies: Object.fromEntries(staying) });
  }

  parts.command('arm', {
    run() {
      system.endSetUp();
      referee.arm();
    },
  });
  parts.command('clear', { run: () => referee.clear() });
  parts.command('buzz', {
    fields: z.object({ seat: player, debounce: z.boolean().default(false) }),
    run({ seat, debounce }) {
      referee.press([{ player: seat, at: parts.now(), grain: 0 }], { windowMs: 0, debounced: debounce });
    },
  });
  parts.command('phone-buzz', {
    fields: z.object({ at: z.number().optional() }),
    allow: ({ screen, preview }) => isSeat(screen) && !preview,
    run({ at }, client) {
      if (!client || !isSeat(client.screen))
        throw new Refusal(409, "Only a seat's own page can send phone-buzz. Use buzz.");
      system.router.phone(client.screen, at);
    },
  });
  parts.command('void-buzz', { run: () => referee.voidBuzz() });
  parts.command('lock-out', {
    fields: z.object({ player, on: z.boolean().default(true) }),
    run({ player, on }) {
      referee.lockout.send({ type: 'bar', player, on });
      system.changed();
    },
  });

  parts.command('buzz-in', {
    fields: z.object({ on: z.boolean() }),
    run({ on }) {
      if (on === settings.value.buzzIn) return;
      const { clock } = parts.show.state();
      if (on && (referee.forGame || clock?.running)) {
        throw new Refusal(
          409,
          'The buzz-in round cannot start while the game has a race or a clock running.',
        );
      }
      system.endSetUp();
      referee.clear();
      settings.change({ buzzIn: on });
    },
  });
  parts.command('buzz-in-right', { run: () => referee.rule('right') });
  parts.command('buzz-in-wrong', { run: () => referee.rule('wrong') });
  parts.command('buzz-in-players', {
    fields: z.object({ names: buzzInNames }),
    run: ({ names }) => setNames(names),
  });
  parts.command('buzz-in-size', {
    fields: z.object({ players: z.int().min(2).max(PLAYERS.length) }),
    run: ({ players }) =>
      setNames(PLAYERS.slice(0, players).map((_, index) => settings.value.buzzInNames[index] ?? '')),
  });
  parts.command('buzz-in-name', {
    fields: z.object({ player, name: buzzInNames.element }),
    run: ({ player, name }) => setNames(settings.value.buzzInNames.with(placeOf(player), name)),
  });
  parts.command('buzz-in-tally', {
    fields: z.object({ player, tally }),
    run({ player, tally }) {
      placeOf(player);
      settings.change({ tallies: { ...settings.value.tallies, [player]: tally } });
    },
  });
  parts.command('buzz-in-reset', { run: () => settings.change({ tallies: {} }) });
}
