import type { CrowdSettings } from '../../../show/wire/crowd.ts';
import type { Parts } from '../parts.ts';
import type { Store } from '../storage/store.ts';
import { CrowdBoards } from './boards.ts';
import { CrowdChannel } from './channel.ts';
import { CrowdFile } from './crowd-file.ts';
import { CROWD_STORE } from './settings.ts';

/** These are opened before the show, because its views and its sockets need them. */
export interface CrowdSources {
  settings: Store<CrowdSettings>;
  file: CrowdFile;
  boards: CrowdBoards;
  channel: CrowdChannel;
}

export function openCrowd({ store, data, onClose }: Parts<'data' | 'onClose' | 'store'>): CrowdSources {
  const settings = store('crowd-settings', CROWD_STORE);
  const file = new CrowdFile(data.path, data.saving);
  const channel = new CrowdChannel();
  onClose(() => {
    channel.close();
    file.close();
  });
  return { settings, file, channel, boards: new CrowdBoards(file, settings) };
}
