import { useEffect, useState } from 'preact/hooks';
import type { Say } from '../../show/wire/catalogue.ts';
import type { KeepAwake } from './keep-awake.ts';
import { messages } from './messages.ts';

/** A giver may otherwise never touch the screen. A tap anywhere will do, so the button needs no handler. */
export function TapToStayAwake({ say, awake }: { say: Say; awake: KeepAwake }) {
  const [needed, setNeeded] = useState(awake.needsTap);
  useEffect(() => {
    const follow = () => setNeeded(awake.needsTap);
    follow();
    awake.addEventListener('change', follow);
    return () => awake.removeEventListener('change', follow);
  }, [awake]);
  return needed ? (
    <button type="button" class="stay-awake">
      {say(messages.tapToStayAwake())}
    </button>
  ) : null;
}
