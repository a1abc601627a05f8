import * as z from 'zod';
import { FORMATS } from '../../../show/games/definitions.ts';
import { playerName } from '../../../show/wire/commands.ts';
import { displayOf } from '../../../show/wire/displays.ts';
import { sameName } from '../../../show/wire/names.ts';
import type { SeatControls } from '../../../show/wire/no-host.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { isSeat, SEATS, type Seat } from '../../../show/wire/terms.ts';
import { sendIfPossible } from '../buzzers/turn-jobs.ts';
import type { Parts } from '../parts.ts';
import { switchFields } from '../show/commands.ts';
import type { Publisher } from '../show/publisher.ts';
import type { HostingStore } from '../typed/switches.ts';
import { Appeals } from './appeals.ts';
import { keepPace } from './pacer.ts';

/** The switch, and what seats send in the host's place that is not one of the host's own commands. */
export function addNoHostCommands(
  parts: Parts<'command' | 'events' | 'onClose' | 'send' | 'watchFeed'>,
  publisher: Publisher,
  hosting: HostingStore,
): void {
  const appeals = new Appeals(parts, publisher);
  keepPace(parts, publisher, () => hosting.value.noHost);

  // After a restart in mid-game there is nobody at the laptop to bring the stage back.
  parts.events.once('displays', (displays) => {
    if (hosting.value.noHost && publisher.show.order.on && !displayOf(displays, 'stage'))
      setImmediate(() => sendIfPossible(parts, { type: 'fill-screen', on: true }));
  });

  parts.command('no-host', {
    fields: switchFields,
    run({ on = !hosting.value.noHost }) {
      if (!on) appeals.drop();
      // The desk may be on the television.
      if (!on && hosting.value.noHost && publisher.show.order.on) publisher.holds.hidden = true;
      hosting.set({ ...hosting.value, noHost: on });
      publisher.publish('refresh');
    },
  });

  function fromSeat<T>(
    type: string,
    offered: (controls: SeatControls) => unknown,
    run: (seat: Seat, fields: T) => unknown,
    fields?: z.ZodType<T>,
  ): void {
    parts.command(type, {
      fields,
      allow({ screen }) {
        const controls = isSeat(screen) && publisher.view(screen).controls;
        return Boolean(controls && offered(controls));
      },
      run(given, client) {
        if (!client || !isSeat(client.screen)) throw new Refusal(409, `Only a seat can send "${type}".`);
        return run(client.screen, given);
      },
    });
  }

  fromSeat(
    'give-up',
    ({ giveUp }) => giveUp,
    () => parts.send({ type: 'wrong' }),
  );
  fromSeat(
    'go-on',
    ({ goOn }) => goOn,
    () => parts.send(publisher.view('host').offers.next?.command ?? { type: 'next' }),
  );
  fromSeat(
    'appeal',
    ({ appeal }) => appeal && appeal.step !== 'wait',
    (seat) => (publisher.holds.appeal ? appeals.uphold(seat) : appeals.raise(seat)),
  );
  fromSeat(
    'drop-appeal',
    ({ appeal }) => appeal && appeal.step !== 'raise',
    () => appeals.drop(),
  );
  fromSeat(
    'choose-game',
    ({ lobby }) => lobby,
    // Names that were typed stand, whoever is champion of the other game.
    (_, { format }) => parts.send({ type: 'lineup', format, asTyped: publisher.show.world.lineup().asTyped }),
    z.object({ format: z.enum(FORMATS) }),
  );
  fromSeat(
    'my-name',
    ({ lobby }) => lobby,
    (seat, { name }) => {
      const { players } = publisher.show.order.next;
      if (SEATS.some((other) => other !== seat && sameName(players[other], name)))
        throw new Refusal(409, `Another seat is called ${name}.`);
      // As typed, so that someone new can take the champion's phone.
      parts.send({ type: 'lineup', players: { [seat]: name }, asTyped: true });
    },
    z.object({ name: playerName }),
  );
}
