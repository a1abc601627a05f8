import { vi } from 'vitest';
import { openServer } from '../support/server.ts';
import { joinAs } from '../support/socket.ts';

/** A show with a handheld and a desk, whose safeguards' clock moves only when told to. */
export async function withHandheld(options = {}) {
  const show = await openServer(options);
  let now = 0;
  vi.spyOn(show.parts, 'now').mockImplementation(() => now);
  const handheld = await joinAs(show.screens.presenter);
  const wait = (ms) => {
    now += ms;
  };
  /** The tap that the page would send now. */
  const tapOn = (action) => ({
    type: 'tap',
    action,
    stamp: show.parts.show.view('presenter').offers[action]?.stamp ?? '',
  });
  return {
    ...show,
    handheld,
    wait,
    tapOn,
    tap: (action) => handheld.send(tapOn(action)),
    key: (action) => show.send({ type: 'key', action }),
    revision: () => show.parts.show.state().revision,
  };
}

export async function inAlphabetics(seconds = 600) {
  const show = await withHandheld();
  await show.send({ type: 'rules', format: 'super-password', rules: { seconds } });
  await show.send('start');
  await show.playUntil(({ clock }) => clock !== null);
  show.wait(5000);
  return show;
}
