import { useEffect } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import type { SoundState } from '../../../show/wire/sound.ts';
import { useAttempt, useFeed } from '../../ui/hooks.ts';
import { Card, Labelled, Problem } from '../../ui/parts.tsx';

/** A plain browser names its outputs only to a page that has been allowed the microphone. */
async function revealOutputs(): Promise<void> {
  try {
    const microphone = await navigator.mediaDevices.getUserMedia({ audio: true });
    for (const track of microphone.getTracks()) track.stop();
    navigator.mediaDevices.dispatchEvent(new Event('devicechange'));
  } catch {
    throw new Error("The outputs cannot be listed here. Choose one in the computer's own sound settings.");
  }
}

export function Output({ link, sound }: { link: Link<'host'>; sound: SoundState }) {
  const { problem, attempt } = useAttempt();
  const check = useFeed(link, 'preflight')?.sound;
  const playsHere = useFeed(link, 'sound-turn');
  const outputs = sound.player?.outputs ?? [];
  const unlisted = sound.player?.outputs === null;
  useEffect(() => link.tell({ type: 'sound-find-outputs' }), [link, unlisted]);
  return (
    <Card title="Output">
      <Labelled label="Play through">
        <select
          value={sound.output ?? ''}
          onChange={(event) => link.tell({ type: 'sound-output', output: event.currentTarget.value || null })}
        >
          <option value="">The default output</option>
          {outputs.map((output) => (
            <option key={output} value={output}>
              {output}
            </option>
          ))}
          {sound.output && !outputs.includes(sound.output) && (
            <option value={sound.output}>{sound.output} (not available)</option>
          )}
        </select>
      </Labelled>
      <div class="line">
        <button
          type="button"
          onClick={() => attempt(() => link.send({ type: 'sound-play', sound: 'test-tone' }))}
        >
          Test tone
        </button>
        <span class="soft">Left, right, then both.</span>
      </div>
      <p role="status" class={check?.ok ? 'good' : 'warn'}>
        {check?.text} {check && !check.ok && check.remedy}
      </p>
      {playsHere && !unlisted && outputs.length === 0 && (
        <>
          <button type="button" class="quiet" onClick={() => attempt(revealOutputs)}>
            Find other outputs
          </button>
          <p class="soft">A browser asks for the microphone before it names them. Nothing is recorded.</p>
        </>
      )}
      <Problem text={problem} />
    </Card>
  );
}
