import { defineMessages } from '../../show/wire/catalogue.ts';

export const messages = defineMessages('seat', {
  brand: 'Watchword',
  title: 'Watchword: your screen',
  titleWithName: 'Watchword: {name}',
  rehearsal: 'Rehearsal',
  tapToStayAwake: 'Tap to keep the screen on',

  joining: 'Joining the show…',
  reconnecting: 'Reconnecting…',
  reconnectingHint: 'Stay on the show’s Wi-Fi. This page comes back by itself.',
  withdrawn: 'This code no longer works',
  withdrawnHint: 'The host has withdrawn it. Ask them for your new code.',

  giver: 'Giver',
  guesser: 'Guesser',
  watching: 'Standing by',
  tapMissed: 'The game had moved on, so that tap did not count.',
  pass: 'Pass',
  play: 'Play',

  /** These three name a gauge, which shows `count` itself. */
  gaugeCluesLeft: '{count, plural, one {clue left} other {clues left}}',
  gaugeSeconds: '{count, plural, one {second} other {seconds}}',
  gaugeHeld: 'held',

  giverOnly: 'For the giver only',
  holdToPeek: 'Hold to peek',
  /** For screen readers, after a word in a list. */
  rowCurrent: 'in play',
  rowRight: 'right',
  rowUsed: 'used',
  rowLost: 'lost',

  buzzer: 'Buzzer',
  getReady: 'Get ready…',
  reviewClues: 'Review clues',
  haveIt: 'I have it',
  haveItPressed: 'I have it!',
  buzzNow: 'Buzz now!',
  youAreFirst: 'You’re first!',
  otherWasFirst: '{name} was first',
  tooEarly: 'Too early',
  lockedOut: 'Locked out',
  notYourRace: 'Not your race',
  buzzerCheck: 'Buzzer check',
  buzzerCheckHint: 'Press each of your buzzers once, when the host asks.',
  tapToCheck: 'Tap to check',
  itWorks: 'It works',

  monitorTitle: 'Watchword: givers’ monitor',
  giversOnly: 'Givers only',
  standBy: 'Stand by',
  noGiversHint: 'The givers’ words will appear here.',
  nextWordHint: 'Your next word will appear here.',
  turnTo: 'Turn this screen to {givers}',
  turnToHint: 'It stays blank until the host confirms that no guesser can see it.',
});
