import { apiService } from './api/service.ts';
import { buzzersService } from './buzzers/service.ts';
import { displaysService } from './displays/service.ts';
import { inspectorService } from './inspector/service.ts';
import { judgeService } from './judge/service.ts';
import { libraryService } from './library/service.ts';
import { lookService } from './look/service.ts';
import type { Service } from './parts.ts';
import { phonesService } from './phones/service.ts';
import { printService } from './print/service.ts';
import { remoteService } from './remote/service.ts';
import { resultsService } from './results/service.ts';
import { demoService } from './show/demo.ts';
import { hostKeysService } from './show/host-keys.ts';
import { soundService } from './sound/service.ts';

/** Started in this order. The inspector listens for the charts of those after it. */
export const SERVICES: Service[] = [
  apiService,
  hostKeysService,
  inspectorService,
  libraryService,
  lookService,
  soundService,
  buzzersService,
  displaysService,
  phonesService,
  judgeService,
  printService,
  resultsService,
  remoteService,
  demoService,
];
