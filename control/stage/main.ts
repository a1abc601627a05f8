import { joinSound } from '../../media/audio/join.ts';
import { THEMES } from '../../media/themes/themes.ts';
import { listenAtDesk } from '../../show/client/desk-keys.ts';
import { Link } from '../../show/client/link.ts';
import { SCENES } from '../../show/games/scenes.ts';
import { diagnosticsOf } from '../../show/stage/diagnostics.ts';
import { FreshRuling } from '../../show/stage/fresh-ruling.ts';
import { messages } from '../../show/stage/messages.ts';
import { FACES } from '../../show/stage/paint/lettering.ts';
import { bestRenderer } from '../../show/stage/render/surface.ts';
import { Stage } from '../../show/stage/stage.ts';
import { ENGLISH, type Language } from '../../show/wire/catalogue.ts';
import type { Cue } from '../../show/wire/cues.ts';
import { DEFAULT_LOOK, RENDERERS } from '../../show/wire/look.ts';
import { speaking } from '../../show/wire/speaking.ts';

import { playVideos } from './video.ts';

const PREVIEW_LAG_MS = 60;

const link = new Link<'stage'>();
const output = (['stream', 'house'] as const).find((name) => location.pathname === `/${name}`) ?? 'stage';

const preview = link.params.has('preview');

const stage = new Stage({
  output,
  scenes: SCENES,
  themes: THEMES,
  still: preview,
  addressOf: (path) => link.fileUrl(path),
  onHealth: report,
  onChimes(times, revision) {
    if (!preview && output === 'stage' && !link.params.has('sample'))
      link.tell({ type: 'stage-chimes', times, revision });
  },
});

function report(): void {
  if (preview || output !== 'stage') return;
  const { fit, imagesShown, renderer } = stage;
  link.tell({
    type: 'stage-report',
    renderer: renderer.surface.name,
    width: fit.width,
    height: fit.height,
    imagesShown,
  });
}

/** With `?sample=NAME` the page shows a made-up scene in the show's look, and leaves the game alone. */
async function showSamples(): Promise<void> {
  const { followSamples } = await import('./samples.ts');
  await followSamples(stage, link);
}

/** The host's small copy leaves the processor to the room's picture first. */
function lagging(show: (cues: Cue[]) => void): (cues?: Cue[]) => void {
  let due = false;
  let latest: Cue[] = [];
  return (cues) => {
    latest = cues ?? latest;
    if (due) return;
    due = true;
    setTimeout(() => {
      due = false;
      show(latest);
      latest = [];
    }, PREVIEW_LAG_MS);
  };
}

function show(cues: Cue[] = []): void {
  const { view, viewAt, lostAt, feeds } = link;
  const { look = DEFAULT_LOOK, race = null, production, crowdCount: crowd } = feeds;
  if (view) stage.show({ view: ruling.on(view), viewAt, lostAt, look, race, production, crowd }, cues);
}
const follow = preview ? lagging(show) : show;
const ruling = new FreshRuling(follow);

function showGame(): void {
  link.on('view', (view, cues) => {
    ruling.hear(view, cues);
    follow(cues);
  });
  link.on('feed', (name) => ['look', 'race', 'production', 'crowdCount'].includes(name) && follow());
  playVideos(link);
  link.on('status', (status) => {
    follow();
    if (status === 'live') report();
  });
  show();
}

function speak(language: Language): void {
  const say = speaking(language);
  document.documentElement.lang = say.tag;
  document.title = say(messages[`${output}Title`]());
  document.querySelector('#refusal')?.replaceChildren(say(messages.wrongAddress()));
  stage.speak(say);
}

async function start(): Promise<void> {
  speak(ENGLISH);
  link.onFeed('language', speak);
  if (!preview && link.params.has('desk')) listenAtDesk(link);
  if (!preview && output === 'stage') joinSound(link);
  link.on('status', (status) => document.body.classList.toggle('refused', status === 'refused'));

  const asked = RENDERERS.find((name) => name === link.params.get('renderer'));
  const fonts = Object.values(FACES).map(({ weight, family }) =>
    document.fonts.load(`${weight} 1em ${family}`),
  );
  await Promise.allSettled(fonts);
  await stage.open(asked ?? (preview ? 'canvas' : bestRenderer()));
  Object.defineProperty(window, 'stage', { value: diagnosticsOf(stage, ruling) });
  if (link.params.has('sample')) await showSamples();
  else showGame();
}

void start();
