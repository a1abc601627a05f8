import { contenders, serving } from '../../../show/rounds/race/race-chart.ts';
import type { Lamp } from '../../../show/wire/buzzer-panel.ts';
import {
  type BuzzerLine,
  type BuzzerPanel,
  HOST_BUTTONS,
  sameButton,
} from '../../../show/wire/buzzer-panel.ts';
import type { Race } from '../../../show/wire/buzzers.ts';
import type { Devices } from '../../devices/device.ts';
import type { Hardware } from '../../devices/hardware.ts';
import type { Assigner } from './assigner.ts';
import { keyName, labelOf } from './labels.ts';
import { onScreen, type PressRouter } from './press-router.ts';
import type { RaceRunner } from './race-runner.ts';
import type { Referee } from './referee.ts';
import type { Roster } from './roster.ts';
import type { SettingsStore } from './settings.ts';
import type { SharedKeyboard } from './shared-keyboard.ts';
import type { TurnJobs } from './turn-jobs.ts';

const tenths = (ms: number) => Math.round(ms * 10) / 10;

interface RaceSources {
  race: RaceRunner;
  turnJobs: TurnJobs;
  roster: Roster;
  router: PressRouter;
}

interface PanelSources extends RaceSources {
  referee: Referee;
  assigner: Assigner;
  keyboard: SharedKeyboard;
  settings: SettingsStore;
  hardware: Hardware;
  devices: Devices[];
  lampFor(target: string): Lamp;
}

export function raceFeed({ race, turnJobs, roster, router }: RaceSources, now: number): Race {
  const { check } = router;
  const { context, value } = race.snapshot;
  return {
    armed: race.armed,
    open: race.armed ? contenders(context) : [],
    winner: race.winner ? roster.racer(race.winner) : null,
    lit: turnJobs.lit,
    falseStarts: serving(context, now),
    lockedOut: [...new Set([...(value === 'closed' ? [] : context.out), ...context.barred])],
    ...(check.on && { checked: router.phones().filter((seat) => check.findingFor(seat) === 'good') }),
  };
}

function withheldKey({ assigner, keyboard }: PanelSources): BuzzerPanel['withheld'] {
  const [button, target] = [assigner.withheld, assigner.queue[0]];
  const why = button && target && keyboard.objectionTo({ target, button });
  if (!why) return null;
  return { button, name: keyName(button.control, keyboard.layout), why, free: keyboard.freeLetters() };
}

export function panelFeed(system: PanelSources): BuzzerPanel {
  const { referee, roster, router, hardware, keyboard } = system;
  const { context, value } = system.race.snapshot;
  const { assignments, jobs, velocityFloor, followPeople, lighting } = system.settings.value;
  const devices = system.devices.flatMap((family) => family.lines());
  const phones = router.phones();

  function line(id: string, name: string): BuzzerLine {
    const buttons = assignments.filter(({ target }) => target === id).map(({ button }) => button);
    const shared = assignments.some(
      ({ target, button }) => target !== id && buttons.some((own) => sameButton(own, button)),
    );
    return {
      id,
      name,
      buttons: buttons.map((button) => {
        const state = devices.find(({ kind, name }) => kind === button.kind && name === button.device)?.state;
        return {
          ...button,
          label: labelOf(button, keyboard.layout),
          connected: state === 'open' || state === 'flooded',
          hostKey: keyboard.actionTakenBy({ target: id, button }) !== undefined,
          finding: router.check.findingFor(button),
        };
      }),
      phone: phones.includes(id),
      phoneFinding: phones.includes(id) ? router.check.findingFor(id) : null,
      down: [...buttons, onScreen(id)].some((button) => router.contacts.downSince(button) !== null),
      lamp: system.lampFor(id),
      barred: context.barred.includes(id),
      finding: shared ? 'doubled' : router.findingFor(id),
    };
  }

  const { arm, clear } = keyboard.keysLeft();
  const winningPress = context.order[0]?.at ?? 0;
  return {
    state: value === 'answering' ? 'won' : value,
    job: referee.job,
    inGame: context.forGame,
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
    withheld: withheldKey(system),
    checking: router.check.on,
    topTwo: roster.topTwo,
    caps: { arm: arm?.cap ?? '', clear: clear?.cap ?? '' },
    devices,
    midi: hardware.midi,
    unreadable: hardware.unreadable,
    outputs: hardware.outputs,
    jobs,
    velocityFloor,
    followPeople,
    lighting,
  };
}
