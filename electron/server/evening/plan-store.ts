import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Files } from '../../../media/library/show-file.ts';
import { winnerOf } from '../../../show/evening/plan/table.ts';
import { FORMATS, OPTIONAL_PARTS } from '../../../show/games/definitions.ts';
import { type EveningPlan, eveningCommands } from '../../../show/wire/evening.ts';
import { messageOf, Refusal } from '../../../show/wire/refusal.ts';
import type { Parts } from '../parts.ts';
import type { Shows } from '../show/shows.ts';
import { SectionFormat, type ShowFileSection } from '../show-file/section.ts';
import type { Store, StoreSpec } from '../storage/store.ts';

export const planSchema = z.object(eveningCommands(FORMATS, OPTIONAL_PARTS).evening);

export const PLAN_STORE: StoreSpec<EveningPlan | null> = {
  migrations: [],
  schema: planSchema.nullable(),
  initial: null,
};

const FORMAT = new SectionFormat('evening.json', []);
/** An evening that was `open`, with no winner yet, is set up again when the file is opened. */
const sectionSchema = z.object({ plan: planSchema.nullable(), open: z.boolean() });

function read(files: Files) {
  try {
    return sectionSchema.parse(FORMAT.read(files).fields);
  } catch {
    throw new Refusal(
      400,
      "The evening's plan in this show file is damaged, or was saved by a newer Watchword.",
    );
  }
}

export function planSection(
  parts: Parts<'notify' | 'send' | 'show'>,
  store: Store<EveningPlan | null>,
  shows: Shows,
  changed: () => void,
): ShowFileSection {
  function setUp(plan: EveningPlan): void {
    if (shows.rehearsing || shows.real.state.ledger.evening || parts.show.order().on) return;
    try {
      parts.send({ type: 'evening', ...plan });
    } catch (error) {
      parts.notify('evening', 'warning', `The show file's evening could not be set up. ${messageOf(error)}`);
    }
  }

  return {
    name: 'evening',
    async pack() {
      const { evening } = shows.real.state.ledger;
      return store.value
        ? FORMAT.write({ plan: store.value, open: Boolean(evening && !winnerOf(evening)) })
        : {};
    },
    async unpack(files) {
      const { plan, open } = read(files);
      const differs = plan && store.value && !isDeepStrictEqual(plan, store.value);
      return {
        replaces: differs ? ['The plan that the Evening page offers for a new evening'] : [],
        keeps: plan && shows.real.state.ledger.evening ? ['The evening that is open'] : [],
        addTo(batch) {
          if (!plan) return;
          batch.set(store, () => plan);
          batch.after(() => (open ? setUp(plan) : undefined));
          batch.after(changed);
        },
      };
    },
  };
}
