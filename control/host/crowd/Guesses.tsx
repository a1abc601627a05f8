import type { CrowdProps } from './props.ts';
import './guesses.css';

export function Guesses({ desk, send }: CrowdProps) {
  return (
    <div class="crowd-guesses">
      {desk.guesses.map(({ text, count, right }) => (
        <button key={text} type="button" onClick={() => send({ type: 'crowd-pick', text })}>
          {right && <span class="good">✓ </span>}
          <bdi>{text}</bdi>
          {count > 1 && <span class="soft"> ×{count}</span>}
        </button>
      ))}
    </div>
  );
}
