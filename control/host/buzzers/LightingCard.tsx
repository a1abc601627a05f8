import { cueNote } from '../../../show/wire/buzzer-panel.ts';
import { CUES } from '../../../show/wire/cues.ts';
import { Card, Labelled } from '../../ui/parts.tsx';
import { OutputOptions } from './OutputOptions.tsx';
import type { PartProps } from './part.ts';

const CHANNELS = Array.from({ length: 16 }, (_, index) => index + 1);

export function LightingCard({ panel: { lighting, outputs }, send }: PartProps) {
  const choose = (change: object) => send({ type: 'lighting-desk', ...lighting, ...change });
  return (
    <Card title="Lighting desk">
      <div class="pair">
        <Labelled label="Send show events as MIDI notes to">
          <select
            value={lighting.port ?? ''}
            onChange={(event) => choose({ port: event.currentTarget.value || null })}
          >
            <OutputOptions none="Nothing (off)" outputs={outputs} chosen={lighting.port} />
          </select>
        </Labelled>
        <Labelled label="Channel">
          <select
            value={lighting.channel}
            onChange={(event) => choose({ channel: Number(event.currentTarget.value) })}
          >
            {CHANNELS.map((channel) => (
              <option key={channel}>{channel}</option>
            ))}
          </select>
        </Labelled>
      </div>
      <details>
        <summary>The note for each event</summary>
        <ul class="cue-notes">
          {CUES.map((cue) => (
            <li key={cue}>
              <b>{cueNote(cue)}</b> {cue}
            </li>
          ))}
        </ul>
      </details>
    </Card>
  );
}
