import type { ComponentChildren } from 'preact';
import type { BuzzerLine, Finding, Lamp } from '../../../show/wire/buzzer-panel.ts';
import { learn, type PartProps } from './part.ts';

const LAMP_WORDS: Record<Lamp, string> = {
  off: '',
  ready: 'Ready',
  first: 'First',
  locked: 'Locked',
  right: 'Right',
  wrong: 'Wrong',
};
const FINDINGS: Record<Finding, [tone: string, words: string]> = {
  waiting: ['warn', 'Press now'],
  good: ['good', 'Works'],
  stuck: ['bad', 'Stuck down'],
  bouncing: ['bad', 'Bounces'],
  doubled: ['bad', 'Sets off two'],
};

const Found = ({ finding }: { finding: Finding | null }) =>
  finding && <span class={`tag ${FINDINGS[finding][0]}`}>{FINDINGS[finding][1]}</span>;

/** One buzzer: its lamp, which can be pressed in place of the real thing, its device and its state. */
export function Buzzer({
  line,
  panel,
  send,
  children,
}: PartProps & { line: BuzzerLine; children?: ComponentChildren }) {
  const { id, name, buttons, finding } = line;
  const awaited = panel.learning[0] === id;
  // With several buzzers, each shows its own finding.
  const several = buttons.length + Number(line.phone) > 1;
  const emulate = (...edges: boolean[]) =>
    send({
      type: 'buzzer-signals',
      signals: edges.map((down) => ({ kind: 'emulator', device: 'Screen', control: id, down })),
    });

  return (
    <li class={`buzzer${awaited ? ' awaited' : ''}`} aria-label={name}>
      <button
        type="button"
        class={`lamp lamp-${line.lamp}${line.down ? ' down' : ''}`}
        aria-label={`Press for ${name}`}
        data-repeats
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          emulate(true);
        }}
        onLostPointerCapture={() => emulate(false)}
        onClick={({ detail }) => detail === 0 && emulate(true, false)}
      >
        {!panel.checking && !panel.learning.length && LAMP_WORDS[line.lamp]}
      </button>
      <div class="about">
        <h3>
          <span title={name}>{name}</span>
          {!several && <Found finding={finding} />}
        </h3>
        {buttons.map(({ kind, label, connected, hostKey, finding }) => (
          <p key={kind} class={connected || panel.midi === 'starting' ? 'soft' : 'bad'}>
            <span title={label} class={hostKey ? 'whole' : undefined}>
              {!connected && panel.midi !== 'starting' && 'Not connected: '}
              {label}
              {hostKey && <b class="warn">, taken from the host</b>}
            </span>
            {several && <Found finding={finding} />}
            <button
              type="button"
              aria-label={`Forget ${label}`}
              onClick={() => send({ type: 'buzzer-forget', target: id, kind })}
            >
              ×
            </button>
          </p>
        ))}
        {line.phone && (
          <p class="soft">
            <span>Own phone or screen</span>
            {several && <Found finding={line.phoneFinding} />}
          </p>
        )}
        {!buttons.length && !line.phone && <p class="soft">No button yet</p>}
      </div>
      <div class="actions">
        <button
          type="button"
          aria-pressed={awaited}
          aria-label={`Assign ${name}`}
          onClick={() => send(learn(awaited ? [] : [id]))}
        >
          Assign
        </button>
        {children}
      </div>
    </li>
  );
}
