import { render } from 'preact';
import '../ui/base.css';
import './layout.css';
import './reading.css';
import './scores.css';
import './buttons.css';
import { listenAtDesk } from '../../show/client/desk-keys.ts';
import { Link } from '../../show/client/link.ts';
import { KeepAwake } from '../seat/keep-awake.ts';
import { App } from './App.tsx';
import { followLaptopTime } from './laptop-time.ts';

const link = new Link<'presenter'>();
const awake = new KeepAwake();
if (link.params.has('desk')) listenAtDesk(link);
else awake.start();
followLaptopTime(link);
// By the time a phone wakes, the word that it last had may be long gone.
document.addEventListener('visibilitychange', () => link.doubt());

render(<App link={link} awake={awake} />, document.body);
