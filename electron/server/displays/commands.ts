import * as z from 'zod';
import {
  type Displays,
  displayOf,
  openingWarning,
  ROLES,
  type Role,
  roleWarning,
} from '../../../show/wire/displays.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { SCREENS } from '../../../show/wire/terms.ts';
import type { Parts } from '../parts.ts';
import type { Store } from '../storage/store.ts';
import type { SavedRoles, ShellPort } from './protocol.ts';
import { identityOf } from './roles.ts';

const screen = z.enum(SCREENS).exclude(['host', 'crowd']);
const anyway = z.boolean().optional();

export const COMMAND_FIELDS = {
  'open-screen': z.object({ screen, anyway }),
  'close-screen': z.object({ screen }),
  'assign-display': z.object({ display: z.int().min(1), role: z.enum([...ROLES, 'none']), anyway }),
  'fill-screen': z.object({ on: z.boolean().optional() }),
  'identify-displays': z.object({}),
};

function warn(warning: string | null, confirmed: boolean | undefined): void {
  if (warning && !confirmed) throw new Refusal(409, `${warning} To go ahead, add "anyway": true.`);
}

/** The roles that change when a display is given one. Its old role goes where the new one was. */
function changedRoles(all: Displays, number: number, role: Role | null, confirmed?: boolean): SavedRoles {
  const display = all.displays.find((each) => each.number === number);
  if (!display) throw new Refusal(409, `There is no display ${number}.`);
  const vacated = role && displayOf(all, role);
  if (display.role === 'host' && !vacated)
    throw new Refusal(409, 'The host’s controls need a display. Give them another one first.');
  warn(roleWarning(all, display, role), confirmed);
  return {
    ...(display.role && { [display.role]: vacated ? identityOf(vacated) : null }),
    ...(role && { [role]: identityOf(display) }),
  };
}

export function addCommands(
  parts: Parts<'command'>,
  shell: ShellPort,
  roles: Store<SavedRoles>,
  now: () => Displays,
) {
  parts.command('open-screen', {
    fields: COMMAND_FIELDS['open-screen'],
    run({ screen, anyway }) {
      warn(openingWarning(now(), screen), anyway);
      shell.post({ t: 'open', screen });
    },
  });
  parts.command('close-screen', {
    fields: COMMAND_FIELDS['close-screen'],
    run: ({ screen }) => shell.post({ t: 'close', screen }),
  });
  parts.command('assign-display', {
    fields: COMMAND_FIELDS['assign-display'],
    run({ display, role, anyway }) {
      roles.set({ ...roles.value, ...changedRoles(now(), display, role === 'none' ? null : role, anyway) });
      shell.post({ t: 'roles', roles: roles.value });
    },
  });
  parts.command('fill-screen', {
    fields: COMMAND_FIELDS['fill-screen'],
    run({ on = !now().filled }) {
      if (on && displayOf(now(), 'stage')) throw new Refusal(409, 'The stage has a display of its own.');
      shell.post({ t: 'fill', on });
    },
  });
  parts.command('identify-displays', { run: () => shell.post({ t: 'identify' }) });
}
