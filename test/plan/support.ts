import { eveningFeed, eveningState } from '../../show/evening/views/evening.ts';
import { NO_PRODUCTION } from '../../show/wire/production.ts';
import { studio } from '../support/studio.ts';

/** Team `n` is An and Bn. */
export const pairs = (count) =>
  Array.from({ length: count }, (_, index) => [`A${index + 1}`, `B${index + 1}`]);
export const QUICK = {
  format: 'super-password',
  length: 'quick',
  without: ['cashword', 'bonus', 'champions'],
};

export const PRODUCTION = {
  ...NO_PRODUCTION,
  slides: [
    { id: 'loop', name: 'Walk-in', kind: 'walk-in', slides: [], seconds: 8 },
    { id: 'hello', name: 'Hello', kind: 'text', heading: 'Hello', text: 'Fire exits are behind you.' },
    { id: 'break', name: 'Interval', kind: 'interval', heading: 'Drinks', text: '', minutes: 10 },
  ],
};

export function withEvening(game) {
  return Object.defineProperties(game, {
    evening: { get: () => eveningState(game.show.state.ledger.evening) },
    feed: { get: () => eveningFeed(game.show) },
    /** Each game's two teams, by their first names. */
    draw: {
      get: () => game.evening.games.map(({ teams }) => teams.map((team) => team?.[0] ?? '?').join(' v ')),
    },
  });
}

/** A studio with an evening of quick games. A team may be given as a list of names. */
export function planned(plan, teams, fields = {}, options = {}) {
  const game = withEvening(studio({ production: PRODUCTION, ...options }));
  game.send(eveningOf(plan, teams, fields));
  return game;
}

export const eveningOf = (plan, teams, fields = {}) => ({
  type: 'evening',
  plan,
  ...QUICK,
  teams: teams.map((team) => (Array.isArray(team) ? { name: '', players: team } : team)),
  ...fields,
});

/** Plays the next game to its end. The side of `name` wins, or else the left one. Each round takes `ms`. */
export function win(game, name, ms = 0) {
  const { players } = game.send('start');
  const team = [players.p3, players.p4].includes(name) ? 'b' : 'a';
  while (game.settle().awaiting !== 'start') {
    game.wait(ms);
    if (game.state.segment === 'puzzle') game.winRound(team);
    else game.send('right');
  }
  return players;
}

export const entry = (game, title) => game.feed.entries.find((each) => each.title === title).id;
export const titles = (game) => game.feed.entries.map(({ title }) => title);
