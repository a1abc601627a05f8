import * as z from 'zod';
import {
  BUTTON_KINDS,
  HOST_BUTTONS,
  LAMP_PROFILES,
  type LampProfile,
} from '../../../show/wire/buzzer-panel.ts';
import { PLAYERS } from '../../../show/wire/buzzers.ts';
import { MIDI_CONTROL } from '../../devices/midi-control.ts';
import { holdersSchema } from '../holders.ts';
import type { Changeable, StoreSpec } from '../storage/store.ts';

const midiValue = z.int().min(0).max(127);
export const deviceName = z.string().min(1).max(200);
export const player = z.enum(PLAYERS, "must be a seat, p1 to p4, or a guest's buzzer, b5 to b16");
export const target = z.enum(
  [...PLAYERS, ...HOST_BUTTONS],
  `must be p1 to p4, b5 to b16, or one of ${HOST_BUTTONS.join(', ')}`,
);
export const buttonFields = {
  kind: z.enum(BUTTON_KINDS),
  device: deviceName,
  control: z.string().min(1).max(40),
};
export const button = z
  .object({ ...buttonFields, travel: z.object({ rest: midiValue, pressed: midiValue }).optional() })
  .refine(({ kind }) => kind !== 'emulator', 'the on-screen buzzers need no assigning')
  .refine(
    ({ kind, control }) => kind !== 'midi' || MIDI_CONTROL.test(control),
    'a MIDI control is written like note:1:60, cc:1:64 or program:1:0',
  )
  .refine(({ travel }) => !travel || travel.rest !== travel.pressed, 'rest and pressed must differ');
export const lampChoice = z.object({
  device: deviceName,
  profile: z.enum(Object.keys(LAMP_PROFILES) as LampProfile[]),
  port: deviceName.nullable().default(null),
});
export const velocityFloor = midiValue.min(1);
export const channel = z.int().min(1).max(16);

/** Keeps the entries that can still be read. */
const readable = <T>(entry: z.ZodType<T>) =>
  z
    .array(entry.nullable().catch(null))
    .transform((list) => list.filter((one) => one !== null))
    .catch([]);

const on = z.boolean().catch(true);
/** Loose, because an older file also holds the interrupting game's names and tallies, which that game reads. */
const schema = z.looseObject({
  assignments: readable(z.object({ target, button })),
  lamps: readable(lampChoice),
  jobs: z
    .object({ pass: on, 'have-it': on, review: on })
    .catch({ pass: true, 'have-it': true, review: true }),
  velocityFloor: velocityFloor.catch(1),
  lighting: z.object({ port: deviceName.nullable(), channel }).catch({ port: null, channel: 16 }),
  followPeople: on,
  holders: holdersSchema,
});
export type BuzzerSettings = z.infer<typeof schema>;
export type SettingsStore = Changeable<BuzzerSettings>;

export const BUZZERS_STORE: StoreSpec<BuzzerSettings> = { migrations: [], schema, initial: schema.parse({}) };
