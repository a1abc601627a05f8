import { useState } from 'preact/hooks';
import { withStorage } from './storage.ts';

const KEY = 'watchword.hold-to-peek.v1';

/** Hold-to-peek is each phone's own choice. Where storage is blocked, it lasts until the page is closed. */
export function usePeek(): [on: boolean, set: (on: boolean) => void] {
  const [on, setOn] = useState(() => withStorage((storage) => storage.getItem(KEY)) === 'on');
  return [
    on,
    (next) => {
      setOn(next);
      withStorage((storage) => storage.setItem(KEY, next ? 'on' : 'off'));
    },
  ];
}
