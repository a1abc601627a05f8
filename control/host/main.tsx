import { render } from 'preact';
import '../ui/base.css';
import './host.css';
import { joinSound } from '../../media/audio/join.ts';
import { listenAtDesk } from '../../show/client/desk-keys.ts';
import { Link } from '../../show/client/link.ts';
import { App } from './App.tsx';
import { ignoreDoubleClicks } from './double-click.ts';
import { keysOfHostPages } from './page-keys.ts';

const link = new Link<'host'>();

listenAtDesk(link, keysOfHostPages(link));
ignoreDoubleClicks();
joinSound(link);
render(<App link={link} />, document.body);
