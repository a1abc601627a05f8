import { defineMessages } from '../../wire/catalogue.ts';

export const messages = defineMessages('boards', {
  upNext: 'Up next',
  upNextTitled: 'Up next · {title}',
  after: 'Then',
  /** The second of a pair, on a line of their own. */
  andPartner: '& {name}',

  bracket: 'Road to the final',
  bye: 'Bye',
  winners: 'Winners',
  result: '{round} · result',

  standings: 'Standings',
  team: 'Team',
  player: 'Player',
  played: 'Played',
  won: 'Won',
  noGames: 'No games played yet',
  seasonAfter: 'Season table · {count, plural, one {# evening} other {# evenings}}',
  more: 'and {count, plural, one {# more player} other {# more players}}',
  placed: '{place, number}. {name}',
  placedPair: '{place, number}. {first} & {second}',

  champions: '{count, plural, one {Tonight’s champion} other {Tonight’s champions}}',
  suspense: 'The crown goes to…',
  runnersUp: '{count, plural, one {Runner-up} other {Runners-up}}',
  /** Between the two champions' names. */
  and: '&',
  prize: 'The prize',
});
