import type { Link } from '../../show/client/link.ts';
import { EVERYDAY, WORST } from '../../show/games/sample-text.ts';
import { SAMPLE_NAMES, SCENE_SETS } from '../../show/games/scenes.ts';
import { type Sample, viewOf } from '../../show/stage/samples/sample.ts';
import { loadSamples } from '../../show/stage/samples/samples.ts';
import type { Stage } from '../../show/stage/stage.ts';

/**
 * `?sample=NAME` picks the scene and `&worst` the longest text. `#NAME` moves on without a reload.
 * In place of a name there may be a scene of one's own, as JSON.
 */
export async function followSamples(stage: Stage, link: Link<'stage'>): Promise<void> {
  const text = link.params.has('worst') ? WORST : EVERYDAY;
  const samples = await loadSamples(SCENE_SETS, text);

  function show(arriving: boolean): void {
    const { look } = link.feeds;
    const asked = location.hash.slice(1) || link.params.get('sample');
    const name = SAMPLE_NAMES.find((known) => known === asked) ?? 'titles';
    const sample: Sample | undefined = asked?.startsWith('%7B')
      ? { view: viewOf(text, JSON.parse(decodeURIComponent(asked))) }
      : samples.get(name);
    if (!look || !sample) return;
    const { view, race = null, crowd, cue, sinceCue, homeWord, production = link.feeds.production } = sample;
    const telling =
      (location.pathname === '/house' || (look.tellViewers && location.pathname === '/stream')) &&
      view.turn?.giver;
    stage.show(
      {
        view: { ...view, revision: SAMPLE_NAMES.indexOf(name), homeWord: telling ? homeWord : null },
        viewAt: performance.now(),
        look: { ...look, blackout: false, testCard: name === 'test-card' },
        race,
        crowd,
        production,
        sinceCue,
      },
      // Where nothing moves, a sample is wanted as it ends.
      arriving && cue && !look.reducedMotion && !link.params.has('preview') ? [{ name: cue }] : [],
    );
  }

  window.addEventListener('hashchange', () => show(true));
  link.onFeed('look', () => show(false));
  link.onFeed('production', () => show(false));
}
