import type { Files, ShowFile } from '../../../media/library/show-file.ts';
import { type Migrations, migrate, versionOf } from '../../../show/wire/migrations.ts';
import type { Batch } from '../storage/batch.ts';

/** One service's part of a show file. */
export interface ShowFileSection {
  name: string;
  /** Files by relative name. A section with none is left out. */
  pack(): Promise<Files>;
  /** Changes nothing. Throws a `Refusal` if the files cannot be used. */
  unpack(files: Files, whole: ShowFile): Promise<Arrival>;
}

/** What opening a section would do. */
export interface Arrival {
  /** For the preview, in place of the section's title. */
  holds?: string;
  /** For the preview: what this computer has of its own that would be replaced, and that would stay. */
  replaces?: string[];
  keeps?: string[];
  /** What the file holds that is damaged, and would be left out. */
  damaged?: string[];
  addTo(batch: Batch): Promise<void> | void;
}

/** A section as it is stored: the fields of its one JSON file, and its other files. */
export interface SectionContent {
  fields: Record<string, unknown>;
  files: Files;
}

export class SectionFormat {
  constructor(
    /** The JSON file, which also holds the version. */
    private readonly head: string,
    private readonly migrations: Migrations<SectionContent>,
  ) {}

  write(fields: object, files: Files = {}): Files {
    const json = JSON.stringify({ version: versionOf(this.migrations), ...fields });
    return { [this.head]: Buffer.from(json), ...files };
  }

  /** Throws `NewerVersion`, or another error for damage. */
  read({ [this.head]: head, ...files }: Files): SectionContent {
    const { version, ...fields } = JSON.parse(new TextDecoder().decode(head));
    return migrate(this.migrations, version, { fields, files });
  }
}
