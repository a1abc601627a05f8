import type { ComponentChildren } from 'preact';
import type { HostView } from '../../show/wire/host-view.ts';
import type { Action } from '../../show/wire/keys.ts';
import { findingOn } from './findings.ts';
import './typed-advice.css';

interface Props {
  judged: HostView['judged'];
  /** Reasons name the secret, and so does a text beside "Match". */
  hidden: boolean;
  keyFor?(action: Action): ComponentChildren;
}

/** The latest typed clue and guess that wait for the host, each with what the judge makes of it. */
export function TypedAdvice({ judged, hidden, keyFor }: Props) {
  const latest = ['clue', 'guess'].flatMap((kind) => judged.findLast((line) => line.kind === kind) ?? []);
  return (
    <div class="typed-advice" role="status">
      {latest.map((line) => {
        const { label, tone, action } = findingOn(line);
        const withheld = line.kind === 'clue' && line.withheld;
        const notes = [
          ...(hidden ? [] : line.advice.reasons),
          ...(withheld ? ['Not shown to the room'] : []),
        ];
        return (
          <p key={line.kind} class={`advice-${line.kind}`}>
            <b>{hidden ? '• • •' : line.text}</b>
            <strong class={tone}>{label}</strong>
            {action && keyFor?.(action)}
            <small>{[`${line.name}’s ${line.kind}`, ...notes].join('. ')}</small>
          </p>
        );
      })}
    </div>
  );
}
