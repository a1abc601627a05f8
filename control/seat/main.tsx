import { render } from 'preact';
import '../ui/base.css';
import './seat.css';
import './secret.css';
import './controls.css';
import './typed/typed.css';
import './no-host/no-host.css';
import { listenAtDesk } from '../../show/client/desk-keys.ts';
import { Link } from '../../show/client/link.ts';
import { App } from './App.tsx';
import { KeepAwake } from './keep-awake.ts';
import { followKeyboard } from './typed/above-keyboard.ts';

const link = new Link();
const awake = new KeepAwake();
if (!link.params.has('preview')) {
  if (link.params.has('desk')) listenAtDesk(link);
  else awake.start();
}
// By the time a phone wakes, its owner may be the guesser.
document.addEventListener('visibilitychange', () => link.doubt());
followKeyboard();

render(<App link={link} awake={awake} />, document.body);
