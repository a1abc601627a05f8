import { useState } from 'preact/hooks';
import type { Say } from '../../../show/wire/catalogue.ts';
import type { Command } from '../../../show/wire/commands.ts';
import type { SeatControls } from '../../../show/wire/no-host.ts';
import { useSettled } from '../use-settled.ts';
import { messages } from './messages.ts';

interface Props {
  say: Say;
  controls: SeatControls;
  revision: number;
  rule(command: Command): void;
}

const ON_A_GUESS = ['right', 'close', 'wrong'] as const;

/** The giver of the clue rules on its guess, so that two phones never rule on one. Either giver can call a clue illegal. */
export function Rulings({ say, controls: { rulings, gave }, revision, rule }: Props) {
  const [askedAt, setAskedAt] = useState<number | null>(null);
  const asking = askedAt === revision;
  const settled = useSettled(`${revision} ${asking}`);
  const button = (name: keyof typeof messages, onClick: () => void, usable = true) => (
    <button key={name} type="button" class={`rule-${name}`} disabled={!settled || !usable} onClick={onClick}>
      {say(messages[name]())}
    </button>
  );
  return (
    <section class="rulings" aria-label={say(messages.rulings())}>
      {asking
        ? [
            button('breaksRule', () => rule({ type: 'illegal' })),
            button('giveaway', () => rule({ type: 'illegal', kind: 'giveaway' })),
            button('back', () => setAskedAt(null)),
          ]
        : [
            gave &&
              rulings.includes('right') &&
              ON_A_GUESS.map((type) => button(type, () => rule({ type }), rulings.includes(type))),
            button('illegal', () => setAskedAt(revision)),
          ]}
    </section>
  );
}
