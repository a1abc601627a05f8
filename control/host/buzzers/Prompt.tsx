import type { PartProps } from './part.ts';

/** Says whose press is awaited, for as long as presses are being assigned or checked. */
export function Prompt({ panel, send }: PartProps) {
  const lines = [...panel.players, ...panel.hostButtons];
  const [target, ...rest] = panel.learning;
  if (target) {
    const player = panel.players.find(({ id }) => id === target);
    return (
      <div class="buzzer-prompt">
        <p role="status">
          <strong>{player ? `${player.name}: press your buzzer` : `Press the button for “${target}”`}</strong>
          {panel.midi === 'unavailable'
            ? 'No MIDI system was found, so use a key or a gamepad.'
            : 'Press once and let go.'}
        </p>
        {rest.length > 0 && (
          <button type="button" onClick={() => send({ type: 'buzzer-learn', targets: rest })}>
            Skip
          </button>
        )}
        <button type="button" onClick={() => send({ type: 'buzzer-learn', targets: [] })}>
          Stop <kbd>Esc</kbd>
        </button>
      </div>
    );
  }
  if (!panel.checking) return null;
  const waiting = lines.filter(({ finding, down }) => finding === 'waiting' || (finding === 'good' && down));
  const faulty = lines.filter(({ finding }) => finding && finding !== 'waiting' && finding !== 'good');
  const names = (list: typeof lines) => list.map(({ name }) => name).join(', ');
  let verdict = ['Every buzzer works', 'Each has been pressed and let go.'];
  if (!lines.some(({ finding }) => finding)) verdict = ['Nothing to check', 'Assign some buzzers first.'];
  if (faulty.length) verdict = ['Some buzzers need attention', `Look at ${names(faulty)}, then press again.`];
  if (waiting.length) verdict = ['Press your buzzers, one at a time', `Waiting for ${names(waiting)}.`];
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
