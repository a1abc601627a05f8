import * as z from 'zod';
import { isBed, MAX_FILE_MB, REPLACEABLE, SOUND_NAMES } from '../../../media/audio/catalogue.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { BedName, SoundName } from '../../../show/wire/sound.ts';
import { FileReply, type Parts } from '../parts.ts';
import type { ShowFileSection } from '../show-file/section.ts';
import { changeable } from '../storage/store.ts';
import { Election } from './election.ts';
import { SoundFiles } from './files.ts';
import { healthReporter } from './health.ts';
import { levelsSchema, SOUND_STORE } from './settings.ts';
import { soundSection } from './show-file-section.ts';

function named(name: string, names: SoundName[]): SoundName {
  const found = names.find((known) => known === name);
  if (!found) throw new Refusal(404, `There is no such sound as "${name}". Choose from ${names.join(', ')}.`);
  return found;
}

/** Holds the sound settings and files, and picks the one window that plays them. */
export async function soundService(
  parts: Parts<
    | 'check'
    | 'clearNotice'
    | 'command'
    | 'data'
    | 'events'
    | 'feed'
    | 'notify'
    | 'options'
    | 'route'
    | 'store'
  >,
): Promise<ShowFileSection> {
  const store = parts.store('sound', SOUND_STORE);
  const settings = changeable(store, publish);
  const files = new SoundFiles(parts, store, publish);
  const election = new Election(parts, publish);
  const reportHealth = healthReporter(parts);
  let audition: BedName | null = null;

  function publish() {
    const { levels, output } = settings.value;
    const { player } = election;
    const state = {
      levels,
      output,
      audition,
      replacements: files.replacements(),
      player: player && { screen: player.screen, outputs: player.outputs },
    };
    parts.feed('sound', state, ['host', 'stage']);
    parts.feed('earlier-sounds', settings.value.earlier);
    reportHealth(state, {
      lostOutput: player?.lostOutput ?? null,
      waiting: election.waiting,
      intact: files.intact,
    });
  }

  function setAudition(bed: BedName | null) {
    audition = bed;
    publish();
  }

  parts.command('sound-levels', {
    fields: levelsSchema.partial(),
    run: (levels) => settings.change({ levels: { ...settings.value.levels, ...levels } }),
  });
  parts.command('sound-output', {
    fields: z.object({ output: z.string().min(1).max(300).nullable() }),
    run: ({ output }) => settings.change({ output }),
  });
  parts.command('sound-find-outputs', { run: () => election.order('find-outputs') });
  parts.command('sound-play', {
    fields: z.object({ sound: z.enum(SOUND_NAMES) }),
    run({ sound }) {
      if (!election.player)
        throw new Refusal(409, "No window can play sound yet. Click in the host's window.");
      if (isBed(sound)) setAudition(sound);
      else election.order(sound);
    },
  });
  parts.command('sound-stop', {
    run() {
      election.order('stop');
      setAudition(null);
    },
  });
  parts.command('sound-restore', {
    fields: z.object({ sound: z.enum(REPLACEABLE) }),
    run: ({ sound }) => files.restore(sound),
  });
  parts.command('sound-use', {
    fields: z.object({ sound: z.enum(REPLACEABLE), digest: z.string() }),
    run: ({ sound, digest }) => files.useEarlier(sound, digest),
  });

  parts.route({
    path: '/api/sound/*',
    method: 'POST',
    limit: { bytes: MAX_FILE_MB * 2 ** 20, message: `A sound file can be up to ${MAX_FILE_MB} MB.` },
    streamed: true,
    run: ({ rest, query, chunks }) =>
      files.replace(named(rest, REPLACEABLE), query.get('name') || 'Your file', chunks),
  });
  parts.route({
    path: '/files/sound/*',
    async run({ rest, query }) {
      const part = query.get('part');
      if (part !== null && !/^\d{1,9}$/.test(part)) throw new Refusal(400, 'A part is a whole number.');
      return new FileReply(
        await files.read(named(rest, SOUND_NAMES), part === null ? null : Number(part)),
        'audio/wav',
      );
    },
  });

  parts.events.on('published', ({ cause }) => {
    // A win that has been taken back must not go on being celebrated.
    if (cause === 'undo') election.order('stop');
    if (audition && cause !== 'refresh') setAudition(null);
  });
  publish();
  await files.inspect();
  return soundSection(store, files, publish);
}
