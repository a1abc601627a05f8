import type { PartProps } from './part.ts';

export function RaceButtons({ panel: { state, caps, job }, send }: PartProps) {
  const answering = job?.job === 'answer';
  return (
    <>
      <button
        type="button"
        disabled={state === 'armed' || state === 'rearmed' || answering}
        onClick={() => send({ type: 'arm' })}
      >
        Arm {caps.arm && <kbd>{caps.arm}</kbd>}
      </button>
      <button type="button" disabled={state === 'closed'} onClick={() => send({ type: 'clear' })}>
        Clear {caps.clear && <kbd>{caps.clear}</kbd>}
      </button>
      <button
        type="button"
        disabled={state !== 'won' && !answering}
        onClick={() => send({ type: 'void-buzz' })}
      >
        Void buzz
      </button>
    </>
  );
}
