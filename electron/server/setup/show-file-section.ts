import { isDeepStrictEqual } from 'node:util';
import type { Files } from '../../../media/library/show-file.ts';
import { FORMATS, ruleSetOf } from '../../../show/games/definitions.ts';
import { NewerVersion } from '../../../show/wire/migrations.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { Format } from '../../../show/wire/terms.ts';
import { parseOrRefuse } from '../commands.ts';
import { SectionFormat, type ShowFileSection } from '../show-file/section.ts';
import { type Rulebook, refuseImpossible, rulebookSchema, type Settings } from './settings.ts';

const FORMAT = new SectionFormat('rules.json', []);

/** The rules replace this computer's. House rules are added, in place of any with the same name. */
export function rulesSection(settings: Settings, refresh: () => void): ShowFileSection {
  return {
    name: 'rules',
    pack: async () => FORMAT.write(settings.rulebook),
    async unpack(files) {
      const arriving = readRulebook(files);
      const changesTo = (format: Format) =>
        Object.entries(arriving.rules[format] ?? {}).filter(
          ([key, value]) => !isDeepStrictEqual(value, ruleSetOf(format).rules[key]),
        );
      const rules = Object.fromEntries(FORMATS.map((each) => [each, Object.fromEntries(changesTo(each))]));
      const houses = new Map(arriving.houseRules.map((house) => [house.name, house]));
      return (batch) => {
        batch.set(settings.store, (old) => ({
          ...old,
          rules,
          houseRules: [...old.houseRules.filter(({ name }) => !houses.has(name)), ...houses.values()],
        }));
        batch.after(() => {
          settings.onChange();
          refresh();
        });
      };
    },
  };
}

function readRulebook(files: Files): Rulebook {
  let fields: unknown;
  try {
    ({ fields } = FORMAT.read(files));
  } catch (error) {
    const fault = error instanceof NewerVersion ? 'come from a newer Watchword' : 'are damaged';
    throw new Refusal(400, `The rules in this show file ${fault}.`);
  }
  const rulebook = parseOrRefuse(rulebookSchema, fields);
  for (const each of FORMATS) refuseImpossible(each, rulebook.rules[each]);
  return rulebook;
}
