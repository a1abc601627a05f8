import type { Parts } from '../parts.ts';
import type { ShowFileSection } from '../show-file/section.ts';
import { serveEditing, serveSelection } from './editing.ts';
import { serveExporting } from './exporting.ts';
import { serveImporting } from './importing.ts';
import type { Library } from './library.ts';
import { serveListing } from './listing.ts';
import { reportOn } from './report.ts';
import { librarySection } from './show-file-section.ts';
import type { RunJob } from './worker.ts';

/** The packs, what a show draws from them, and the files that carry them in and out. */
export function libraryService(
  parts: Parts<'check' | 'command' | 'events' | 'feed' | 'onClose' | 'refresh' | 'route' | 'show'>,
  library: Library,
  runJob: RunJob,
): ShowFileSection {
  reportOn(parts, library);
  serveListing(parts, library);
  serveEditing(parts, library);
  serveSelection(parts, library);
  serveImporting(parts, library, runJob);
  serveExporting(parts, library, runJob);
  return librarySection(library);
}
