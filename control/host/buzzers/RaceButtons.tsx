import { KEYS } from '../../../show/wire/keys.ts';
import type { PartProps } from './part.ts';

export function RaceButtons({ panel: { state }, send }: PartProps) {
  return (
    <>
      <button
        type="button"
        disabled={state === 'armed' || state === 'rearmed'}
        onClick={() => send({ type: 'arm' })}
      >
        Arm <kbd>{KEYS.arm.cap}</kbd>
      </button>
      <button type="button" disabled={state === 'closed'} onClick={() => send({ type: 'clear' })}>
        Clear <kbd>{KEYS.clear.cap}</kbd>
      </button>
      <button type="button" disabled={state !== 'won'} onClick={() => send({ type: 'void-buzz' })}>
        Void buzz
      </button>
    </>
  );
}
