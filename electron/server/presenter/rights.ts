import { isDeepStrictEqual } from 'node:util';
import type { Command } from '../../../show/wire/commands.ts';
import type { HostView } from '../../../show/wire/host-view.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { Parts } from '../parts.ts';

/** These stand for their buttons even while those can do nothing, so that the answer says why. */
const ALWAYS = ['right', 'wrong', 'next', 'undo', 'start'];

/** The tap that a command stands for. A plain command stands for one only if it is just what is on offer. */
function tapFor({ revision, ...command }: Command, offers: HostView['offers']): Command | undefined {
  const { type } = command;
  if (type === 'tap' || type === 'key')
    return { type: 'tap', action: command.action, stamp: command.stamp, revision };
  const action =
    ALWAYS.includes(type) && isDeepStrictEqual(command, { type })
      ? type
      : Object.keys(offers).find((each) => isDeepStrictEqual(offers[each]?.command, command));
  return action ? { type: 'tap', action, revision, deliberate: revision !== undefined } : undefined;
}

/** Lets the handheld do what the host's keys offer, unless it is a prompter, and nothing else. */
export function limitHandheld(
  parts: Parts<'intercept' | 'show' | 'watchFeed'>,
  isPrompter: () => boolean,
): void {
  let aboutKey: string | undefined;
  parts.watchFeed('notices', (notices) => {
    aboutKey = notices.find(({ id }) => id === 'key')?.text;
  });

  parts.intercept((command, client, proceed) => {
    if (client?.screen !== 'presenter') return proceed(command);
    // A window on the host's computer passes on the desk's keys, which are not the presenter's.
    const deskKey = client.desk && command.type === 'key';
    const tap = deskKey ? undefined : tapFor(command, parts.show.view('host').offers);
    // What is left has only the rights of any guest's screen.
    if (!tap) return proceed(command);
    if (isPrompter()) throw new Refusal(401, 'This screen is read-only. The desk runs the show.');
    const result = proceed(tap);
    // A tap clears this notice, so one that stands now is about the tap.
    if (aboutKey) throw new Refusal(409, aboutKey);
    return result;
  });
}
