import { defineMessages } from '../../../wire/catalogue.ts';

export const messages = defineMessages('buzz-in-scenes', {
  heading: 'Buzz-in round',
  buzzersOpen: 'Buzzers open',
  standBy: 'Stand by',
});
