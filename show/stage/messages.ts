import { defineMessages } from '../wire/catalogue.ts';

export const messages = defineMessages('stage', {
  stageTitle: 'Watchword stage',
  streamTitle: 'Watchword stream',
  houseTitle: 'Watchword house screen',
  wrongAddress: "This is not the address of this show's stage.",

  blackout: 'Blackout',
  /** For screen readers: what joins the words on one piece, and what joins one piece to the next. */
  nextWords: '{before}, {next}',
  nextPiece: '{before}. {next}',

  stageTestCard: 'Test card · stage',
  streamTestCard: 'Test card · stream',
  houseTestCard: 'Test card · house screen',
  testCardAdvice:
    'The circle should be round, the dashed line all in view, and the eleven greys all different.',

  tonight: 'Tonight',
  clientPresents: '{client} presents',
  yourHost: 'Your host',
  presentedBy: 'Presented by',
  holding: 'We’ll be right back',
  closing: 'Thank you and good night',
  rehearsal: 'Rehearsal',
  paused: 'Paused',
  clockHeld: 'Clock held',
  noLink: 'No link',

  right: 'Right',
  wrong: 'Wrong',
  close: 'Close',
  illegal: 'Illegal clue',
  pass: 'Pass',
  timeUp: 'Time up',
  clueWithheld: 'Clue not shown',
  buzzersOpen: 'Buzzers open',

  gives: 'Gives',
  guesses: 'Guesses',
  pair: '{first} & {second}',
  withPartner: 'with {name}',
  versus: 'vs',
  champion: 'Champion · {wins, plural, one {# win} other {# wins}}',
  challenger: 'Challenger',
  cards: '{count, plural, one {# card} other {# cards}}',
  ofCards: 'of {count, plural, one {# card} other {# cards}}',
  points: '{count, plural, one {# point} other {# points}}',
  ofPoints: 'of {count, plural, one {# point} other {# points}}',
  /** These three name a dial, which shows `count` itself. */
  dialSeconds: '{count, plural, other {Seconds}}',
  dialHeld: '{count, plural, other {Held}}',
  dialRight: '{count, plural, other {Right}}',
  winner: 'Winner',
  winners: 'Winners',
});
