import type { Command } from '../../../show/wire/commands.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { SCREENS } from '../../../show/wire/terms.ts';
import type { Notices } from '../notices.ts';
import type { Parts } from '../parts.ts';

export function apiService(parts: Parts<'commandTypes' | 'route' | 'send' | 'show'>, notices: Notices): void {
  parts.route({ path: '/api/state', run: () => parts.show.state() });
  parts.route({ path: '/api/preflight', run: () => notices.preflight });
  parts.route({
    path: '/api/notices',
    run: () => parts.show.checked().then(() => ({ notices: notices.shown })),
  });
  parts.route({ path: '/api/commands', run: () => ({ commands: parts.commandTypes() }) });
  parts.route({
    path: '/api/command',
    method: 'POST',
    async run({ body }) {
      const outcome = parts.send(parse(body));
      // Awaiting a game command would let another request's step into this one's answer.
      if (outcome instanceof Promise) await outcome;
      return parts.show.state();
    },
  });
  parts.route({
    path: '/api/view/*',
    run({ rest }) {
      const screen = SCREENS.find((name) => name === rest);
      if (!screen) throw new Refusal(404, `There is no such screen. The screens are ${SCREENS.join(', ')}.`);
      return parts.show.view(screen);
    },
  });
}

function parse(body: Buffer): Command {
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new Refusal(400, 'The body is not JSON. Send one command, as in {"type":"next"}.');
  }
}
