import type { Link } from '../../client/link.ts';
import type { Scene } from '../../wire/stage-view.ts';
import type { Stage } from '../stage.ts';
import { SAMPLE_NAMES } from './names.ts';
import { type Sample, viewOf } from './sample.ts';
import { samplesIn } from './samples.ts';
import { EVERYDAY, WORST, type Wording } from './wording.ts';

function secretOf(scene: Scene, { alphabet, answer, passwords }: Wording): string | undefined {
  if (scene.kind === 'alphabetics')
    return alphabet[scene.tiles.findIndex(({ state }) => state === 'current')];
  return scene.kind === 'card' ? answer : passwords[3];
}

/**
 * `?sample=NAME` picks the scene and `&worst` the longest text. `#NAME` moves on without a reload.
 * In place of a name there may be a scene of one's own, as JSON.
 */
export function followSamples(stage: Stage, link: Link<'stage'>): void {
  const wording = link.params.has('worst') ? WORST : EVERYDAY;
  const samples = samplesIn(wording);

  function show(arriving: boolean): void {
    const { look } = link.feeds;
    if (!look) return;
    const asked = location.hash.slice(1) || link.params.get('sample');
    const name = SAMPLE_NAMES.find((known) => known === asked) ?? 'titles';
    const own = asked?.startsWith('%7B') && { view: viewOf(wording, JSON.parse(decodeURIComponent(asked))) };
    const { view, race, cue }: Sample = own || samples[name];
    const telling = look.tellViewers && location.pathname.includes('stream') && view.turn?.giver;
    stage.show(
      {
        view: {
          ...view,
          revision: SAMPLE_NAMES.indexOf(name),
          homeWord: telling ? secretOf(view.scene, wording) : null,
        },
        viewAt: performance.now(),
        look: { ...look, blackout: false, testCard: name === 'test-card' },
        race: race ?? null,
      },
      arriving && cue ? [{ name: cue }] : [],
    );
  }

  window.addEventListener('hashchange', () => show(true));
  link.onFeed('look', () => show(false));
}
