import { defineMessages } from '../../../show/wire/catalogue.ts';

export const printed = defineMessages('print', {
  runningOrder: 'Running order',
  evening: 'The evening',
  head: 'Watchword · {title}',
  dateAndPage:
    '{at, date, ::d} {at, date, ::MMM} {at, date, ::y}, {at, time, ::HHmm} · page {page, number} of {pages, number}',
});
