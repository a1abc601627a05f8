import type { MessageValue, Say } from '../../show/wire/catalogue.ts';
import { Fit } from '../ui/Fit.tsx';

/** What to do now. It fills the screen when there is nothing else to read. */
export function Instruction({
  say,
  headline,
  hint,
}: {
  say: Say;
  headline: MessageValue;
  hint: MessageValue;
}) {
  return (
    <div class="message" role="status">
      <Fit class="headline" text={say(headline)} />
      <Fit class="hint" text={say(hint)} />
    </div>
  );
}
