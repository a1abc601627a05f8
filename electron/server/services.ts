import type { Papers } from '../../show/evening/paper.ts';
import { apiService } from './api/service.ts';
import type { RaceRunner } from './buzzers/race-runner.ts';
import { buzzersService } from './buzzers/service.ts';
import type { BuzzerSettings } from './buzzers/settings.ts';
import { crowdService } from './crowd/service.ts';
import type { CrowdSources } from './crowd/sources.ts';
import { displaysService } from './displays/service.ts';
import { eveningService } from './evening/service.ts';
import { inspectorService } from './inspector/service.ts';
import type { Judge } from './judge/judge.ts';
import { judgeService } from './judge/service.ts';
import type { Languages } from './language/languages.ts';
import { languageService } from './language/service.ts';
import type { Library } from './library/library.ts';
import { libraryService } from './library/service.ts';
import { jobRunner } from './library/worker.ts';
import { lookService } from './look/service.ts';
import type { StoredLook } from './look/settings.ts';
import type { Notices } from './notices.ts';
import type { ServerParts } from './parts.ts';
import { phonesService } from './phones/service.ts';
import { presenterService } from './presenter/service.ts';
import { withPaper } from './print/paper.ts';
import { printService } from './print/service.ts';
import type { ProducerMaterial } from './production/material.ts';
import { productionService } from './production/service.ts';
import { remoteService } from './remote/service.ts';
import { resultsService } from './results/service.ts';
import { addSetupCommands } from './setup/commands.ts';
import type { Settings } from './setup/settings.ts';
import { rulesSection } from './setup/show-file-section.ts';
import { demoService } from './show/demo.ts';
import { hostKeysService } from './show/host-keys.ts';
import type { Shows } from './show/shows.ts';
import { serveShowFile } from './show-file/service.ts';
import { soundService } from './sound/service.ts';
import type { Store } from './storage/store.ts';

/** What is opened before the show, because the show reads it. Each is changed by one service. */
export interface Sources {
  settings: Settings;
  notices: Notices;
  languages: Languages;
  library: Library;
  paper: Store<Papers>;
  look: Store<StoredLook>;
  buzzers: Store<BuzzerSettings>;
  race: RaceRunner;
  material: ProducerMaterial;
  crowd: CrowdSources;
  judge: Judge;
}

/** Each service's signature says which of the parts it may use. */
export async function startServices(parts: ServerParts, sources: Sources, shows: Shows): Promise<void> {
  const runJob = jobRunner(parts);
  const { judge } = sources;
  addSetupCommands(parts, sources.settings);
  apiService(parts, sources.notices);
  hostKeysService(parts);
  // It listens for the charts of the services after it.
  await inspectorService(parts);
  serveShowFile(parts, runJob, [
    rulesSection(parts, sources.settings),
    withPaper(libraryService(parts, sources.library, runJob), sources.paper),
    languageService(parts, sources.languages, runJob, () => sources.library.redraw()),
    await lookService(parts, sources.look),
    await soundService(parts),
    ...(await productionService(parts, sources.material)),
    eveningService(parts, shows),
  ]);
  buzzersService(parts, sources.buzzers, sources.race);
  displaysService(parts);
  await phonesService(parts, () => sources.buzzers.value.followPeople);
  presenterService(parts);
  judgeService(parts, sources.library, judge);
  await crowdService(parts, sources.crowd, judge, () => sources.languages.say);
  printService(parts);
  resultsService(parts);
  await remoteService(parts);
  demoService(parts);
}
