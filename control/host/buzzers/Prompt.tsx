import type { BuzzerLine, BuzzerPanel } from '../../../show/wire/buzzer-panel.ts';
import { learn, type PartProps } from './part.ts';

function advice({ withheld, midi }: BuzzerPanel): string {
  if (withheld) {
    const free = [...withheld.free, 'Enter'].join(', ');
    return `${withheld.name} ${withheld.why}. Press another, such as ${free}.`;
  }
  return midi === 'unavailable'
    ? 'No MIDI system was found, so use a key or a gamepad.'
    : 'Press once and let go.';
}

/** A player's name, and what they have still to press if they have several buzzers. */
function awaited({ name, buttons, phone, phoneFinding }: BuzzerLine): string {
  const left = [
    ...buttons.flatMap(({ label, finding }) => (finding === 'waiting' ? label : [])),
    ...(phoneFinding === 'waiting' ? ['phone'] : []),
  ];
  return left.length && buttons.length + Number(phone) > 1 ? `${name} (${left.join(' and ')})` : name;
}

/** Says whose press is awaited, for as long as presses are being assigned or checked. */
export function Prompt({ panel, send }: PartProps) {
  const lines = [...panel.players, ...panel.hostButtons];
  const [target, ...rest] = panel.learning;
  if (target) {
    const player = panel.players.find(({ id }) => id === target);
    const { withheld } = panel;
    return (
      <div class="buzzer-prompt">
        <p role="status">
          <strong>{player ? `${player.name}: press your buzzer` : `Press the button for “${target}”`}</strong>
          {advice(panel)}
        </p>
        {withheld && (
          <button
            type="button"
            onClick={() => {
              send({ type: 'buzzer-assign', target, button: withheld.button });
              send(learn(rest));
            }}
          >
            Use {withheld.name} anyway
          </button>
        )}
        {rest.length > 0 && (
          <button type="button" onClick={() => send(learn(rest))}>
            Skip
          </button>
        )}
        <button type="button" onClick={() => send(learn([]))}>
          Stop <kbd>Esc</kbd>
        </button>
      </div>
    );
  }
  if (!panel.checking) return null;
  const waiting = lines.filter(({ finding, down }) => finding === 'waiting' || (finding === 'good' && down));
  const faulty = lines.filter(({ finding }) => finding && finding !== 'waiting' && finding !== 'good');
  const names = faulty.map(({ name }) => name).join(', ');
  let verdict = ['Every buzzer works', 'Each has been pressed and let go.'];
  if (!lines.some(({ finding }) => finding)) verdict = ['Nothing to check', 'Assign some buzzers first.'];
  if (faulty.length) verdict = ['Some buzzers need attention', `Look at ${names}, then press again.`];
  if (waiting.length)
    verdict = ['Press your buzzers, one at a time', `Waiting for ${waiting.map(awaited).join(', ')}.`];
  return (
    <div class="buzzer-prompt">
      <p role="status">
        <strong>{verdict[0]}</strong>
        {verdict[1]}
      </p>
      <button type="button" onClick={() => send({ type: 'buzzer-check', on: false })}>
        Finish the check
      </button>
    </div>
  );
}
