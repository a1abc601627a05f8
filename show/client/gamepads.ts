import type { SendSignal } from './signals.ts';

/** As often as the browser itself reads a gamepad. */
const POLL_MS = 4;

/** The second of two identical pads ends in ` #2`. */
function connected(): { device: string; pad: Gamepad }[] {
  const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
  return pads.map((pad) => {
    const twin = pads.filter(({ id, index }) => id === pad.id && index <= pad.index).length;
    return { device: pad.id.slice(0, 190) + (twin > 1 ? ` #${twin}` : ''), pad };
  });
}

/** Reads gamepads and arcade encoders, but only while one is wanted and plugged in. */
export function watchGamepads(send: SendSignal, plugged: () => void) {
  const before = new Map<string, boolean[]>();
  let wanted = false;
  let timer: number | undefined;

  function poll(): void {
    for (const { device, pad } of connected()) {
      const buttons = pad.buttons.map(({ pressed }) => pressed);
      buttons.forEach((down, index) => {
        const changed = down !== (before.get(device)?.[index] ?? false);
        // Every window sees the pad. The one in front speaks for them all.
        if (changed && document.hasFocus())
          send({ kind: 'gamepad', device, control: String(index), down }, pad.timestamp);
      });
      before.set(device, buttons);
    }
  }

  function restart(): void {
    clearInterval(timer);
    if (wanted && connected().length) timer = window.setInterval(poll, POLL_MS);
  }
  for (const event of ['gamepadconnected', 'gamepaddisconnected']) {
    window.addEventListener(event, () => {
      restart();
      plugged();
    });
  }

  return {
    names: () => (wanted ? connected().map(({ device }) => device) : []),
    want(on: boolean) {
      wanted = on;
      restart();
    },
  };
}
