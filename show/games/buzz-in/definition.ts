import * as z from 'zod';
import { moveChart, takes } from '../../engine/chart.ts';
import type { InterruptingGame } from '../../engine/interrupting-game.ts';
import { PLAYERS } from '../../wire/buzzers.ts';
import type { Command } from '../../wire/commands.ts';
import type { InterruptionView } from '../../wire/host-view.ts';
import { Refusal } from '../../wire/refusal.ts';
import { isSeat } from '../../wire/terms.ts';
import { messages as m } from './messages.ts';
import { MOST_POINTS, type QuizEvent, quizChart, type Tallies } from './quiz-chart.ts';

type Quiz = Tallies & { on: boolean };

const player = z.enum(PLAYERS, 'must be a seat, p1 to p4, or a buzz-in player, b5 to b16');
const name = z.string().trim().max(60);
const names = z.array(name).min(2).max(PLAYERS.length);
const tally = z.int().min(0).max(MOST_POINTS);

const version1Schema = z.object({
  buzzIn: z.boolean().catch(false),
  buzzInNames: names.catch(['', '', '', '']),
  tallies: z.record(z.string(), tally).catch({}),
});

const snapshot = ({ on, players }: Quiz) =>
  quizChart.resolveState({ value: on ? 'on' : 'off', context: { players } });

/** What a command tells the chart, and its line in the log. */
function read(command: Command, players: InterruptionView['players']): [QuizEvent, log: string] {
  const typed = players.map((each) => each.typed);
  const renamed = (names: string[], tallies?: number[]): [QuizEvent, string] => [
    { type: 'name', names, tallies },
    'The players were changed',
  ];
  switch (command.type) {
    case 'buzz-in':
      return command.on
        ? [{ type: 'open' }, 'The buzz-in round began']
        : [{ type: 'close' }, 'The buzz-in round ended'];
    case 'buzz-in-players':
      return renamed(command.names as string[], command.tallies as number[] | undefined);
    case 'buzz-in-size':
      return renamed(Array.from({ length: Number(command.players) }, (_, place) => typed[place] ?? ''));
    case 'buzz-in-reset':
      return [{ type: 'reset' }, 'Every tally was set to 0'];
  }
  const one = players.find(({ id }) => id === command.player);
  if (!one) throw new Refusal(409, `${command.player} is not in the buzz-in round.`);
  switch (command.type) {
    case 'buzz-in-name':
      return renamed(typed.with(players.indexOf(one), String(command.name)));
    case 'buzz-in-tally':
      return [
        { type: 'tally', player: one.id, tally: Number(command.tally) },
        `Corrected ${one.name}'s tally to ${command.tally}`,
      ];
    case 'right':
      return [{ type: 'right', player: one.id }, `Right: a point to ${one.name}`];
    default:
      return [{ type: 'wrong', player: one.id }, `Wrong: ${one.name} missed`];
  }
}

export const buzzIn: InterruptingGame<Quiz> = {
  id: 'buzz-in',
  chart: quizChart,
  initial(buzzerSettings) {
    const { buzzIn: on, buzzInNames, tallies } = version1Schema.parse({ ...(buzzerSettings as object) });
    return {
      on,
      players: buzzInNames.map((name, place) => ({ name, tally: tallies[PLAYERS[place] ?? ''] ?? 0 })),
    };
  },
  commands: {
    'buzz-in': { on: z.boolean() },
    'buzz-in-players': { names, tallies: z.array(tally).max(PLAYERS.length).optional() },
    'buzz-in-size': { players: z.int().min(2).max(PLAYERS.length) },
    'buzz-in-name': { player, name },
    'buzz-in-tally': { player, tally },
    'buzz-in-reset': {},
  },
  aliases: {
    'buzz-in-right': { type: 'rule-buzz', ruling: 'right' },
    'buzz-in-wrong': { type: 'rule-buzz', ruling: 'wrong' },
  },
  withPlayers: (players) => ({
    type: 'buzz-in-players',
    names: players.map(({ name }) => name),
    tallies: players.map(({ tally }) => tally),
  }),

  isOn: ({ on }) => on,
  snapshot,
  step(quiz, command, { players }, scope) {
    const [event, log] = read(command, players);
    if (!quiz.on && (event.type === 'right' || event.type === 'wrong'))
      throw new Refusal(409, 'The buzz-in round is not on.');
    if (!takes(snapshot(quiz), event)) return null;
    const moved = moveChart(quizChart, snapshot(quiz), event, scope).snapshot;
    return { state: { on: moved.hasTag('on'), players: moved.context.players }, log };
  },

  view: ({ on, players }, seats, say) => ({
    name: say(m.title()),
    on,
    toggle: { label: say(on ? m.end() : m.title()), command: { type: 'buzz-in', on: !on } },
    players: players.map(({ name: typed, tally }, place) => {
      const id = PLAYERS[place] ?? '';
      const seat = isSeat(id) ? id : null;
      return {
        id,
        seat,
        name: typed || (seat ? seats[seat] : say(m.guest({ number: place + 1 }))),
        tally,
        typed,
      };
    }),
  }),
  present: ({ players }, answering) => ({
    scene: { kind: 'buzz-in', players: players.map(({ typed: _, ...player }) => player) },
    heading: m.title(),
    lines: answering ? [null, m.recognise({ name: answering }), m.afterAnswer()] : [null, m.ask(), m.arm()],
    call: [m.title(), m.explain()],
  }),
};
