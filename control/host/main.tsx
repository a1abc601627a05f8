import { render } from 'preact';
import '../ui/base.css';
import './host.css';
import { joinSound } from '../../media/audio/join.ts';
import { listenAtDesk } from '../../show/client/desk-keys.ts';
import { Link } from '../../show/client/link.ts';
import { actionForKey } from '../../show/wire/keys.ts';
import { App } from './App.tsx';
import { ignoreDoubleClicks } from './double-click.ts';
import { currentPage } from './pages.ts';

const link = new Link<'host'>();

listenAtDesk(link, (event) => {
  if (document.querySelector('dialog[open]')) return false;
  if (currentPage() === 'play') return true;
  // Elsewhere a stray key must not rule unseen; only the buzzers' own keys work, on their page.
  const action = actionForKey(link.keys, event.code, event.shiftKey);
  const rulesOnBuzz = link.view?.interruption.on && (action === 'right' || action === 'wrong');
  return currentPage() === 'buzzers' && Boolean(action === 'arm' || action === 'clear' || rulesOnBuzz);
});
ignoreDoubleClicks();
joinSound(link);
render(<App link={link} />, document.body);
