import { contenders, serving } from '../../../show/rounds/race/race-chart.ts';
import {
  type BuzzerLine,
  type BuzzerPanel,
  HOST_BUTTONS,
  sameButton,
} from '../../../show/wire/buzzer-panel.ts';
import type { Race } from '../../../show/wire/buzzers.ts';
import type { BuzzerSystem } from './buzzer-system.ts';
import { labelOf } from './labels.ts';

const tenths = (ms: number) => Math.round(ms * 10) / 10;

export function raceFeed(
  { referee: { lockout, turnJobs }, roster, settings }: BuzzerSystem,
  now: number,
): Race {
  const { context, value } = lockout.snapshot;
  const { buzzIn, tallies } = settings.value;
  const players = buzzIn ? roster.buzzInPlayers : [];
  return {
    armed: lockout.armed,
    open: lockout.armed ? contenders(context) : [],
    winner: lockout.winner ? roster.racer(lockout.winner) : null,
    lit: turnJobs.lit,
    falseStarts: serving(context, now),
    lockedOut: [...new Set([...(value === 'closed' ? [] : context.out), ...context.barred])],
    buzzIn: { on: buzzIn, players: players.map((id) => ({ ...roster.racer(id), tally: tallies[id] ?? 0 })) },
  };
}

export function panelFeed(system: BuzzerSystem): BuzzerPanel {
  const { referee, roster, router, hardware } = system;
  const { context, value } = referee.lockout.snapshot;
  const { assignments, jobs, velocityFloor, buzzInNames, lighting } = system.settings.value;
  const devices = system.devices.flatMap((family) => family.lines());
  const phones = router.phones();

  function line(id: string, name: string): BuzzerLine {
    const buttons = assignments.filter(({ target }) => target === id).map(({ button }) => button);
    const shared = assignments.some(
      ({ target, button }) => target !== id && buttons.some((own) => sameButton(own, button)),
    );
    const onScreen = { kind: 'emulator', device: 'Screen', control: id } as const;
    return {
      id,
      name,
      buttons: buttons.map((button) => {
        const state = devices.find(({ kind, name }) => kind === button.kind && name === button.device)?.state;
        return { ...button, label: labelOf(button), connected: state === 'open' || state === 'flooded' };
      }),
      phone: phones.includes(id),
      down: [...buttons, onScreen].some((button) => router.contacts.downSince(button) !== null),
      lamp: system.lampFor(id),
      barred: context.barred.includes(id),
      finding: shared ? 'doubled' : router.check.findingFor(id),
    };
  }

  const winningPress = context.order[0]?.at ?? 0;
  return {
    state: value,
    job: referee.job,
    inGame: referee.forGame,
    order: context.order.map(({ player, at, tied = false }, place) => ({
      ...roster.racer(player),
      ms: tenths(at - (place ? winningPress : context.armedAt)),
      tied,
    })),
    falseStarts: context.falseStarts.map(({ player, at }) => ({
      ...roster.racer(player),
      early: at < context.armedAt ? tenths(context.armedAt - at) : null,
    })),
    players: roster.everyone.map((id) => line(id, roster.nameOf(id))),
    hostButtons: HOST_BUTTONS.map((id) => line(id, id.charAt(0).toUpperCase() + id.slice(1))),
    learning: system.assigner.queue,
    checking: router.check.on,
    devices,
    midi: hardware.midi,
    unreadable: hardware.unreadable,
    outputs: hardware.outputs,
    jobs,
    velocityFloor,
    buzzInNames,
    lighting,
  };
}
