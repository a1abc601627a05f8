import type { Link } from '../../../show/client/link.ts';
import type { Screening } from '../../../show/wire/production.ts';
import { keepInStep } from '../../video/playhead.ts';
import type { Mixer } from './mixer.ts';

/** Plays a video's sound through the mixer, until the function that it returns is called. The stages are silent. */
export function playVideoSound(link: Link, mixer: Mixer, screening: Screening): () => void {
  const player = new Audio();
  const source = new MediaElementAudioSourceNode(mixer.context, { mediaElement: player });
  source.connect(mixer.video);
  const stop = keepInStep(player, link, screening);
  return () => {
    source.disconnect();
    stop();
  };
}
