import { useState } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import { PREVIEW_SAMPLE, SAMPLE_NAMES } from '../../../show/games/scenes.ts';
import { useFeed } from '../../ui/hooks.ts';
import { Card, Labelled, Switch } from '../../ui/parts.tsx';

const LIVE = 'live';
const OUTPUTS = { stage: 'Stage', stream: 'Stream' } as const;

const labelOf = (name: string) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll('-', ' ');

/** The real stage page, small. A sample scene shows here alone, never to the room. */
export function Preview({ link }: { link: Link<'host'> }) {
  const addresses = useFeed(link, 'addresses');
  const [output, setOutput] = useState<keyof typeof OUTPUTS>('stage');
  const [scene, setScene] = useState(PREVIEW_SAMPLE);
  const [worst, setWorst] = useState(false);
  const sample = scene === LIVE ? '' : `&sample${worst ? '&worst' : ''}#${scene}`;

  const outputs = (
    <div class="line">
      {(['stage', 'stream'] as const).map((name) => (
        <button key={name} type="button" aria-pressed={name === output} onClick={() => setOutput(name)}>
          {OUTPUTS[name]}
        </button>
      ))}
    </div>
  );
  return (
    <Card title="Preview" aside={outputs}>
      <div class="look-preview">
        {addresses && (
          <iframe
            title={`Preview of the ${output}`}
            inert
            src={`${addresses.screens[output]}&preview=1${sample}`}
          />
        )}
      </div>
      <div class="line look-scene">
        <Labelled label="Scene">
          <select value={scene} onChange={(event) => setScene(event.currentTarget.value)}>
            <option value={LIVE}>What is on now</option>
            {SAMPLE_NAMES.map((name) => (
              <option key={name} value={name}>
                {labelOf(name)}
              </option>
            ))}
          </select>
        </Labelled>
        <Switch
          label="Try the longest names and amounts"
          on={worst}
          onChange={setWorst}
          disabled={scene === LIVE}
        />
      </div>
      <p class="soft">Changes reach the stage at once. Sample scenes show only here.</p>
    </Card>
  );
}
