import { stat } from 'node:fs/promises';
import { extname } from 'node:path';
import { PICTURE_SCREENS } from '../../../show/wire/displays.ts';
import type { EveningFeed } from '../../../show/wire/evening.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { DiskFileReply } from '../net/disk-file.ts';
import type { Parts } from '../parts.ts';
import type { ShowFileSection } from '../show-file/section.ts';
import { addMaterialCommands } from './commands.ts';
import { followNames, slidesCheck } from './evening.ts';
import type { ProducerMaterial } from './material.ts';
import { FILES_ROUTE } from './schema.ts';
import { Screenings } from './screening.ts';
import { productionSection } from './show-file-section.ts';
import { isVideo, keptFiles } from './store.ts';
import { addUploadRoutes } from './uploads.ts';

/** So that the host hears of a lost file before it is needed. */
const INSPECT_MS = 15_000;
const FAULTS_NAMED = 3;

export async function productionService(
  parts: Parts<
    | 'check'
    | 'clearNotice'
    | 'clients'
    | 'command'
    | 'data'
    | 'events'
    | 'feed'
    | 'note'
    | 'notify'
    | 'now'
    | 'onClose'
    | 'options'
    | 'refresh'
    | 'route'
    | 'send'
    | 'show'
    | 'watchFeed'
  >,
  material: ProducerMaterial,
): Promise<ShowFileSection[]> {
  let evening: EveningFeed | null = null;

  function publish(): void {
    const { production, stored, faults } = material;
    parts.feed('production', production, PICTURE_SCREENS);
    parts.feed(
      'earlier-material',
      stored.earlier.map(({ id, label }) => ({ id, label })),
    );
    const more = faults.length > FAULTS_NAMED ? [`${faults.length - FAULTS_NAMED} more cannot be used.`] : [];
    const remedy = `Choose ${faults.length > 1 ? 'the files' : 'the file'} again, under Look and sound.`;
    const text = [...faults.slice(0, FAULTS_NAMED), ...more].join(' ');
    if (text) parts.notify('production', 'warning', `${text} ${remedy}`);
    else parts.clearNotice('production');
    parts.check('slides', text ? { ok: false, text, remedy } : slidesCheck(production, evening));
  }

  function tellSlideUp(): void {
    const { scene, cover } = parts.show.view('stage');
    parts.feed('slide-up', scene.kind === 'slide' && !cover ? { id: scene.id, since: scene.since } : null);
  }
  material.onChange = () => {
    publish();
    parts.refresh();
  };

  addMaterialCommands(parts, material);
  addUploadRoutes(parts, material);
  parts.route({ path: '/api/production', run: () => material.production });
  parts.route({
    path: `${FILES_ROUTE}*`,
    async run({ rest }) {
      const path = FILES_ROUTE + rest;
      const file = keptFiles(material.stored).includes(path) && material.locate(path);
      const found = file && (await stat(file).catch(() => null));
      const type = `${isVideo(path) ? 'video' : 'image'}/${extname(path).slice(1)}`;
      if (file && found) return new DiskFileReply(file, found.size, type);
      if (file) await material.inspect();
      throw new Refusal(404, 'There is no such picture or video.');
    },
  });

  publish();
  parts.watchFeed('evening', (now) => {
    const before = evening;
    evening = now;
    followNames(material, before, now);
    publish();
  });
  tellSlideUp();
  parts.events.on('published', tellSlideUp);
  new Screenings(parts, material);
  // Hashing the videos must not hold up the launch.
  void material.inspect();
  const inspecting = setInterval(() => material.inspect(), INSPECT_MS).unref();
  parts.onClose(() => {
    clearInterval(inspecting);
    material.onChange = () => {};
  });
  return [productionSection(material)];
}
