import { createHash } from 'node:crypto';
import { type FileHandle, open } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { checkVideo, SAVE_AS_MP4, VIDEO_TOO_LARGE } from '../../../media/video/check.ts';
import { nameKey } from '../../../show/wire/names.ts';
import { LIMITS, type MediaPath, type Production, type Slide } from '../../../show/wire/production.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { parseOrRefuse } from '../commands.ts';
import { checkImage, DAMAGED_IMAGE } from '../look/image.ts';
import type { Parts } from '../parts.ts';
import { digestOf, discard, draftName, makeFolder } from '../storage/files.ts';
import { causeOf } from '../storage/saving.ts';
import { inWorker } from '../turns.ts';
import { type Edit, newId, PRIZES, PROFILES, SLIDES, SPONSORS } from './edits.ts';
import type { ProducerMaterial } from './material.ts';
import { givenName, slideSchema } from './schema.ts';
import { pathFor, storedFile } from './store.ts';

const PICTURE_LIMIT = {
  bytes: LIMITS.pictureMB * 1e6,
  message: `That image is over ${LIMITS.pictureMB} MB. Save a smaller copy.`,
};
const VIDEO_LIMIT = { bytes: LIMITS.videoMB * 1e6, message: VIDEO_TOO_LARGE };
const NOT_SAVED = 'The video could not be saved';

/** What people take for a picture, by how it begins. */
const NOT_PICTURES: [RegExp, string][] = [
  [
    /^.{4}ftyp(hei|hev|mif1)/s,
    'That is a HEIC photo, as an iPhone takes. Export it as a JPEG and try again.',
  ],
  [/<svg[\s>]/, 'That is an SVG drawing. Export it as a PNG, about 1,500 pixels wide, and try again.'],
  [/^%PDF/, 'That is a PDF. Export its pages as PNG or JPEG images, and add those.'],
];

const videoQuery = z.object({ seconds: z.coerce.number().positive().optional() });
const playerQuery = z.object({ player: givenName });

/** A file's name, as a slide's: without its ending, and no longer than a name may be. */
const nameFrom = (query: URLSearchParams) =>
  (query.get('name') ?? '')
    .normalize('NFC')
    .replace(/\.\w{2,4}$/, '')
    .slice(0, LIMITS.name)
    .replace(/\p{Surrogate}/gu, '');

/** Gives a file to the slide that the query names, or else to a new one. */
function slideFor(query: URLSearchParams, kind: 'picture' | 'video') {
  const id = query.get('slide') ?? newId();
  function withFile(production: Production, fields: object): Slide {
    const old = query.has('slide') ? SLIDES.get(production, id) : { id, kind, name: nameFrom(query) };
    if (old.kind !== kind) throw new Refusal(409, `That slide is not a ${kind}.`);
    return parseOrRefuse(slideSchema, { ...old, ...fields });
  }
  return { id, withFile };
}

/** Copies a video to disk as it arrives, and resolves to its digest and size. */
async function receive(file: FileHandle, chunks: AsyncIterable<Buffer>) {
  const hash = createHash('sha256');
  let size = 0;
  for await (const chunk of chunks) {
    hash.update(chunk);
    size += chunk.length;
    await file.appendFile(chunk);
  }
  await file.sync();
  return { digest: hash.digest('hex'), size };
}

export function addUploadRoutes(
  parts: Parts<'data' | 'options' | 'route'>,
  material: ProducerMaterial,
): void {
  /** The edit is worked out at the commit, so that nothing typed during the upload is lost. */
  const then =
    (editFor: (production: Production) => Edit): Edit =>
    (stored) =>
      editFor(stored.production)(stored);

  async function addPicture(bytes: Buffer, editFor: (path: MediaPath, production: Production) => Edit) {
    const [, why] = NOT_PICTURES.find(([start]) => start.test(bytes.toString('latin1', 0, 1024))) ?? [];
    let type: string;
    try {
      type = checkImage(bytes);
    } catch (error) {
      throw why ? new Refusal(400, why) : error;
    }
    if (!(await inWorker(join(parts.options.distDir, 'node/decode-image.js'), { type, file: bytes })))
      throw new Refusal(400, DAMAGED_IMAGE);
    const path = pathFor(await digestOf(bytes), type);
    await parts.data.change('The image could not be saved', async (batch) => {
      await batch.write(storedFile(path), bytes);
      const edit = then((production) => editFor(path, production));
      material.changeWith(batch, edit, new Map([[path, bytes.length]]));
    });
    return { path };
  }

  const pictureRoute = (name: string, run: (query: URLSearchParams, body: Buffer) => unknown) =>
    parts.route({
      path: `/api/production/${name}`,
      method: 'POST',
      limit: PICTURE_LIMIT,
      run: ({ query, body }) => run(query, body),
    });

  pictureRoute('picture', async (query, body) => {
    const { id, withFile } = slideFor(query, 'picture');
    return { id, ...(await addPicture(body, (picture, all) => SLIDES.put(withFile(all, { picture })))) };
  });
  pictureRoute('logo', (query, body) =>
    addPicture(body, (logo, all) => SPONSORS.put({ ...SPONSORS.get(all, query.get('sponsor') ?? ''), logo })),
  );
  pictureRoute('prize', (query, body) =>
    addPicture(body, (picture, all) => {
      const [win, prize] = PRIZES.get(all, query.get('for') ?? '');
      return PRIZES.put([win, { ...prize, picture }]);
    }),
  );
  pictureRoute('photo', (query, body) => {
    const { player: name } = parseOrRefuse(playerQuery, Object.fromEntries(query));
    return addPicture(body, (photo, all) =>
      PROFILES.put({ name, line: '', ...PROFILES.find(all, nameKey(name)), photo }),
    );
  });

  async function keepVideo(draft: string, chunks: AsyncIterable<Buffer>, measured?: number) {
    await makeFolder(dirname(draft));
    const file = await open(draft, 'ax+', 0o600);
    try {
      const { digest, size } = await receive(file, chunks);
      async function read(at: number, length: number) {
        const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, at);
        return buffer.subarray(0, bytesRead);
      }
      const { type, seconds } = await checkVideo({ size, read }, measured);
      if (!(seconds > 0)) throw new Refusal(400, `That video does not say how long it is. ${SAVE_AS_MP4}`);
      return { video: pathFor(digest, type), seconds, size };
    } finally {
      await file.close();
    }
  }

  parts.route({
    path: '/api/production/video',
    method: 'POST',
    limit: VIDEO_LIMIT,
    streamed: true,
    async run({ query, chunks }) {
      const { id, withFile } = slideFor(query, 'video');
      const measured = parseOrRefuse(videoQuery, Object.fromEntries(query)).seconds;
      const draft = draftName('production/video');
      const onDisk = join(parts.data.path, draft);
      try {
        const { size, ...fields } = await keepVideo(onDisk, chunks, measured);
        await parts.data.change(NOT_SAVED, async (batch) => {
          await batch.move(draft, storedFile(fields.video));
          const edit = then((production) => SLIDES.put(withFile(production, fields)));
          material.changeWith(batch, edit, new Map([[fields.video, size]]));
        });
        return { id, path: fields.video };
      } catch (error) {
        discard(onDisk);
        throw error instanceof Refusal ? error : new Refusal(409, `${NOT_SAVED}: ${causeOf(error)}.`);
      }
    },
  });
}
