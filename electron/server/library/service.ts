import type { Service } from '../parts.ts';
import { serveShowFile } from '../show-file/service.ts';
import { serveEditing, serveSelection } from './editing.ts';
import { launchPacks } from './launch-packs.ts';
import { Library } from './library.ts';
import { serveListing } from './listing.ts';
import { reportOn } from './report.ts';
import { librarySection } from './show-file-section.ts';
import { serveSpreadsheets } from './spreadsheets.ts';
import { jobRunner } from './worker.ts';

/** The packs, what a show draws from them, and the files that carry them in and out. */
export const libraryService: Service = async (parts) => {
  const library = await Library.open(parts, await launchPacks(parts.options.packs));
  const runJob = jobRunner(parts);
  parts.supplies.queues = () => library.draw.queues;
  parts.sections.push(librarySection(library));
  reportOn(parts, library);
  serveListing(parts, library);
  serveEditing(parts, library);
  serveSelection(parts, library);
  serveSpreadsheets(parts, library, runJob);
  serveShowFile(parts, runJob);
};
