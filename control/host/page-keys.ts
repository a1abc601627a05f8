import type { DeskPage } from '../../show/client/desk-keys.ts';
import type { Link } from '../../show/client/link.ts';
import { copyForChat } from './copy-for-chat.ts';
import { hint } from './KeyHint.tsx';
import { currentPage } from './pages.ts';

/** These rule on nothing, and may be needed in a hurry. */
const ON_EVERY_PAGE = ['holding', 'pause'];

/** Away from the Play page a stray key must not rule unseen. */
export function keysOfHostPages(link: Link<'host'>): DeskPage {
  const idle = () => link.view?.state.awaiting === 'start' && !link.view.interruption.on;

  function worksHere(action: string): boolean {
    if (currentPage() === 'play') return true;
    if (ON_EVERY_PAGE.includes(action)) return !idle();
    const onABuzz = link.view?.interruption.on ? ['right', 'wrong', 'undo', 'redo'] : [];
    return currentPage() === 'buzzers' && ['arm', 'clear', ...onABuzz].includes(action);
  }

  return {
    betweenGames: () => (idle() ? Object.keys(link.view?.offers ?? {}) : null),
    tookForTyping: () => hint('That looks like typing, so nothing was ruled. Click a box to type in it.'),
    copy: (action) => hint(copyForChat(link, action)),
    wants(action, { key, target }) {
      const inDialog = document.querySelector('dialog[open]') !== null;
      if (!inDialog && worksHere(action)) return true;
      const pressesAControl =
        key === ' ' && target instanceof Element && target.matches('button, input, summary');
      // With no game on, Space and the arrows are only moving round the page.
      if (pressesAControl || (idle() && !/^\S$/.test(key))) return false;
      hint(inDialog ? 'The keys are off until you close this dialog.' : 'The keys work on the Play page.');
      return false;
    },
  };
}
