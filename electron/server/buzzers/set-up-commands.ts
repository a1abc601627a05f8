import * as z from 'zod';
import { BUTTON_KINDS, SWITCHED_JOBS } from '../../../show/wire/buzzer-panel.ts';
import { MOVABLE_KEY } from '../../../show/wire/keyboard-layout.ts';
import type { Client, Parts } from '../parts.ts';
import type { BuzzerSystem } from './buzzer-system.ts';
import { button, buttonFields, channel, deviceName, lampChoice, target, velocityFloor } from './settings.ts';

/** A window's press is believed if it is no older than this. */
const OLDEST_MS = 1000;

const atDesk = ({ desk, preview }: Client) => desk && !preview;
const on = z.object({ on: z.boolean() });
const signal = z
  .object({
    ...buttonFields,
    kind: z.enum(['keyboard', 'gamepad', 'emulator']),
    down: z.boolean(),
    at: z.number().optional(),
  })
  .refine(
    ({ kind, control }) => kind !== 'emulator' || target.safeParse(control).success,
    'no such on-screen buzzer',
  );

/** The commands that assign, check and set up buzzers, and those by which windows report theirs. */
export function addSetUpCommands(parts: Parts<'command' | 'events' | 'now'>, system: BuzzerSystem): void {
  const { assigner, settings, router } = system;

  parts.command('buzzer-learn', {
    fields: z.object({ targets: z.array(target).max(32), keepHostKeys: z.boolean().optional() }),
    run({ targets, keepHostKeys }) {
      router.check.on = false;
      assigner.learn(targets, keepHostKeys);
      system.changed();
    },
  });
  parts.command('buzzer-assign', {
    fields: z.object({ target, button }),
    run({ target, button }) {
      router.check.forget(button);
      assigner.assign(target, button);
    },
  });
  parts.command('buzzer-forget', {
    fields: z.object({ target: target.optional(), kind: z.enum(BUTTON_KINDS).optional() }),
    run: ({ target, kind }) => assigner.forget(target, kind),
  });
  parts.command('buzzer-check', {
    fields: on,
    run({ on }) {
      system.endSetUp();
      if (on) router.startCheck();
    },
  });
  parts.command('buzzer-job', {
    fields: on.extend({ job: z.enum(SWITCHED_JOBS) }),
    run: ({ job, on }) => settings.change({ jobs: { ...settings.value.jobs, [job]: on } }),
  });
  parts.command('buzzer-follow', { fields: on, run: ({ on }) => settings.change({ followPeople: on }) });
  parts.command('buzzer-lamps', {
    fields: lampChoice,
    run({ device, profile, port }) {
      const others = settings.value.lamps.filter((choice) => choice.device !== device);
      settings.change({ lamps: [...others, { device, profile, port }] });
    },
  });
  parts.command('buzzer-floor', {
    fields: z.object({ velocity: velocityFloor }),
    run: ({ velocity }) => settings.change({ velocityFloor: velocity }),
  });
  parts.command('lighting-desk', {
    fields: z.object({ port: deviceName.nullable(), channel: channel.optional() }),
    run: ({ port, channel = settings.value.lighting.channel }) =>
      settings.change({ lighting: { port, channel } }),
  });

  parts.command('buzzer-watch', {
    fields: on,
    run({ on }, client) {
      if (client && on) system.watchers.add(client.id);
      else if (client) stopWatching(client);
      system.changed();
    },
  });
  parts.command('buzzer-signals', {
    fields: z.object({ signals: z.array(signal).max(64) }),
    allow: atDesk,
    run({ signals }) {
      const now = parts.now();
      system.windows.hear(
        signals.map(({ at = now, ...rest }) => ({
          ...rest,
          at: Math.min(now, Math.max(now - OLDEST_MS, at)),
        })),
      );
    },
  });
  parts.command('buzzer-window', {
    fields: z.object({
      focused: z.boolean(),
      typing: z.boolean().default(false),
      gamepads: z.array(deviceName).max(16),
    }),
    allow: atDesk,
    run: (report, client) => client && system.windows.report(client.id, report),
  });
  parts.command('keyboard-layout', {
    fields: z.object({ layout: z.record(z.string().regex(MOVABLE_KEY), z.string().max(2)) }),
    allow: atDesk,
    run({ layout }) {
      system.keyboard.layout = layout;
      system.changed();
    },
  });

  function stopWatching({ id }: Client): void {
    if (system.watchers.delete(id) && !system.watchers.size) system.endSetUp();
  }
  parts.events.on('leave', (client) => {
    stopWatching(client);
    system.windows.report(client.id, null);
    system.changed();
  });
}
