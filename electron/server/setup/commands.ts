import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { FORMATS } from '../../../show/games/definitions.ts';
import { someNames } from '../../../show/wire/commands.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { Parts } from '../parts.ts';
import { houseName, ruleValues, type Settings } from './settings.ts';

const format = z.enum(FORMATS);

export function addSetupCommands(
  parts: Parts<'command' | 'events' | 'feed' | 'refresh' | 'show'>,
  settings: Settings,
): void {
  let shown = parts.show.order().next;
  settings.onChange = () => {
    shown = parts.show.order().next;
    parts.feed('setup', settings.summary(shown));
  };
  settings.onChange();
  // The next game's players follow corrections, undo and the champion.
  parts.events.on('published', () => {
    if (!isDeepStrictEqual(shown, parts.show.order().next)) settings.onChange();
  });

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
    settings.setLineup(lineup, shown.players),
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
}
