import { render } from 'preact';
import '../ui/base.css';
import './crowd.css';
import { Link } from '../../show/client/link.ts';
import { App } from './App.tsx';
import { ownKey } from './own-key.ts';

/** A thousand phones that each pinged every second would fill the Wi-Fi. */
const QUIET_MS = 10_000;

const link = new Link<'crowd'>(QUIET_MS);
const key = ownKey();
link.on('status', (status) => status === 'live' && link.tell({ type: 'crowd-resume', key }));
document.addEventListener('visibilitychange', () => document.hidden || link.doubt());

render(<App link={link} ownKey={key} />, document.body);
