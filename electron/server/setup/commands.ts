import * as z from 'zod';
import { someNames } from '../../../show/wire/commands.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { FORMATS } from '../../../show/wire/terms.ts';
import { parseOrRefuse } from '../commands.ts';
import type { ServerParts } from '../parts.ts';
import { houseName, refuseImpossible, rulebookSchema, ruleValues, type Settings } from './settings.ts';

const RULEBOOK_VERSION = 1;
const format = z.enum(FORMATS);

export function addSetupCommands(parts: ServerParts, settings: Settings): void {
  settings.onChange = () => parts.feed('setup', settings.summary());
  settings.onChange();

  function add<T>(type: string, fields: z.ZodType<T>, change: (fields: T) => void): void {
    parts.command(type, {
      fields,
      run(given) {
        change(given);
        parts.refresh();
      },
    });
  }
  function house(name: string) {
    const found = settings.rulebook.houseRules.find((each) => each.name === name);
    if (!found) throw new Refusal(409, `There are no house rules called "${name}".`);
    return found;
  }

  add('lineup', z.object({ format: format.optional(), players: someNames.optional() }), (lineup) =>
    settings.setLineup(lineup),
  );
  add('rules', z.object({ format, rules: ruleValues }), ({ format, rules }) =>
    settings.setRules(format, rules),
  );
  add('save-house-rules', z.object({ name: houseName, format }), ({ name, format }) =>
    settings.setHouseRules(name, { name, format, rules: settings.rulebook.rules[format] ?? {} }),
  );
  add('delete-house-rules', z.object({ name: houseName }), ({ name }) =>
    settings.setHouseRules(house(name).name, null),
  );
  add('use-house-rules', z.object({ name: houseName }), ({ name }) => {
    const { format, rules } = house(name);
    settings.setRules(format, rules);
    settings.setLineup({ format });
  });

  parts.sections.push({
    name: 'rules',
    pack: async () => ({
      'rules.json': Buffer.from(JSON.stringify({ version: RULEBOOK_VERSION, ...settings.rulebook })),
    }),
    async unpack(files) {
      const { rules, houseRules } = readRulebook(files['rules.json']);
      return () => {
        for (const each of FORMATS) settings.setRules(each, rules[each] ?? {});
        for (const each of houseRules) settings.setHouseRules(each.name, each);
        parts.refresh();
      };
    },
  });
}

function readRulebook(bytes: Uint8Array | undefined) {
  let json: { version?: number };
  try {
    json = { ...JSON.parse(new TextDecoder().decode(bytes)) };
  } catch {
    throw new Refusal(400, 'The rules in this show file are damaged.');
  }
  if (Number(json.version) > RULEBOOK_VERSION)
    throw new Refusal(400, 'The rules in this show file come from a newer Watchword.');
  const rulebook = parseOrRefuse(rulebookSchema, json);
  for (const each of FORMATS) refuseImpossible(each, rulebook.rules[each]);
  return rulebook;
}
