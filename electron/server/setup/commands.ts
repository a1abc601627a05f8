import * as z from 'zod';
import { someNames } from '../../../show/wire/commands.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { FORMATS } from '../../../show/wire/terms.ts';
import type { ServerParts } from '../parts.ts';
import { houseName, ruleValues, type Settings } from './settings.ts';
import { rulesSection } from './show-file-section.ts';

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

  parts.sections.push(rulesSection(settings, parts.refresh));
}
