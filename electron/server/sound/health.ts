import { labelOf, SOUND_NAMES } from '../../../media/audio/catalogue.ts';
import type { Check } from '../../../show/wire/feeds.ts';
import type { SoundState } from '../../../show/wire/sound.ts';
import type { Parts } from '../parts.ts';

interface Conditions {
  lostOutput: string | null;
  /** The only windows open are waiting for a click. */
  waiting: boolean;
  /** The built-in sounds can be read. */
  intact: boolean;
}

/** `told` marks those that the host must hear of at once, and not only on the preflight page. */
type Trouble = { id: string; text: string; remedy: string; told: boolean };

function troubles({ levels, replacements, player }: SoundState, conditions: Conditions): Trouble[] {
  const found: Trouble[] = [];
  const add = (id: string, text: string, remedy: string, told = true) =>
    found.push({ id: `sound-${id}`, text, remedy, told });
  if (!conditions.intact)
    add('built-in', 'The built-in sounds cannot be read.', 'Install or build Watchword again.');
  if (conditions.waiting)
    add('click', 'The browser is holding back the sound.', 'Click anywhere in this window.');
  else if (!player)
    add('window', 'No window is playing sound.', "Open the host's window and click in it.", false);
  if (conditions.lostOutput) {
    const text = `"${conditions.lostOutput}" is not available, so sound is going to the default output.`;
    add('output', text, 'Plug it in again, or choose another on the Sound page.');
  }
  for (const name of SOUND_NAMES) {
    const own = replacements[name];
    if (!own?.fault) continue;
    const text = `Your file for ${labelOf(name)}, "${own.fileName}", is ${own.fault}, so the built-in sound plays.`;
    add(`file-${name}`, text, 'Choose it again on the Sound page.');
  }
  if (levels.muted) add('muted', 'Sound is muted.', 'Unmute it on the Sound page.', false);
  else if (!levels.effects)
    add('fader', 'The effects fader is right down.', 'Raise it on the Sound page.', false);
  return found;
}

/** Keeps the notices and the preflight line true. A notice that was dismissed stays away while its trouble lasts. */
export function healthReporter(
  parts: Parts<'check' | 'clearNotice' | 'notify'>,
): (state: SoundState, conditions: Conditions) => void {
  let standing: Trouble[] = [];
  return (state, conditions) => {
    const now = troubles(state, conditions);
    for (const { id } of standing) if (!now.some((trouble) => trouble.id === id)) parts.clearNotice(id);
    for (const { id, text, remedy, told } of now) {
      if (told && !standing.some((trouble) => trouble.text === text))
        parts.notify(id, 'warning', `${text} ${remedy}`);
    }
    standing = now;

    const where = state.player?.screen === 'host' ? "The host's window" : 'The stage';
    const check: Check = now[0]
      ? { ok: false, text: now[0].text, remedy: now[0].remedy }
      : {
          ok: true,
          text: `${where} plays sound through ${state.output ? `"${state.output}"` : 'the default output'}.`,
        };
    parts.check('sound', check);
  };
}
