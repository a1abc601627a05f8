import { render } from 'preact';
import '../ui/base.css';
import './seat.css';
import './secret.css';
import './controls.css';
import { listenAtDesk } from '../../show/client/desk-keys.ts';
import { Link } from '../../show/client/link.ts';
import { ENGLISH } from '../../show/wire/catalogue.ts';
import { speaking } from '../../show/wire/speaking.ts';
import { KeepAwake } from './keep-awake.ts';
import { MonitorPage } from './MonitorPage.tsx';
import { messages } from './messages.ts';
import { SeatPage } from './SeatPage.tsx';

const say = speaking(ENGLISH);
document.documentElement.lang = say.tag;
document.title = say(messages.title());

const shared = location.pathname.startsWith('/givers');
const link = shared ? new Link<'givers'>() : new Link<'p1'>();
const awake = new KeepAwake();

if (!link.params.has('preview')) {
  if (link.params.has('desk')) listenAtDesk(link);
  else awake.start();
}
// By the time a phone wakes, its owner may be the guesser.
document.addEventListener('visibilitychange', () => link.doubt());

render(
  shared ? (
    <MonitorPage say={say} awake={awake} link={link as Link<'givers'>} />
  ) : (
    <SeatPage say={say} awake={awake} link={link as Link<'p1'>} />
  ),
  document.body,
);
