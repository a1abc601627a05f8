import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import { FORMATS, ruleSetOf } from '../../../show/games/definitions.ts';
import { someNames } from '../../../show/wire/commands.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { RuleValues } from '../../../show/wire/setup.ts';
import type { Format } from '../../../show/wire/terms.ts';
import type { Parts } from '../parts.ts';
import { changesIn, houseName, ruleValues, type Settings } from './settings.ts';

const format = z.enum(FORMATS);
const keepMoney = z.boolean().optional();
const OPENING_BOOK = { pots: {}, champion: null };

export function addSetupCommands(
  parts: Parts<'clearNotice' | 'command' | 'events' | 'feed' | 'notify' | 'refresh' | 'send' | 'show'>,
  settings: Settings,
): void {
  let shown = parts.show.order().single;
  settings.onChange = () => {
    shown = parts.show.order().single;
    parts.feed('setup', settings.summary(shown));
  };
  settings.onChange();
  // The next game's players follow corrections, undo and the champion.
  parts.events.on('published', () => {
    if (!isDeepStrictEqual(shown, parts.show.order().single)) settings.onChange();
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

  /** The money is carried first, since that may be refused. */
  function setRules(format: Format, rules: RuleValues, keepMoney = false): void {
    const from = settings.rulesFor(format).unit;
    const { unit: to } = { ...ruleSetOf(format).rules, ...changesIn(format, rules) };
    if (keepMoney && from !== to) parts.send({ type: 'carry-money', format, from, to });
    settings.setRules(format, rules);
    const [caution] = ruleSetOf(format).game.cautions?.(settings.rulesFor(format), OPENING_BOOK) ?? [];
    if (caution) parts.notify('caution', 'warning', caution);
    else parts.clearNotice('caution');
  }

  add(
    'lineup',
    z.object({ format: format.optional(), players: someNames.optional(), asTyped: z.boolean().optional() }),
    (lineup) => settings.setLineup(lineup, shown),
  );
  add('rules', z.object({ format, rules: ruleValues, keepMoney }), ({ format, rules, keepMoney }) =>
    setRules(format, rules, keepMoney),
  );
  add('play-for', z.object({ unit: z.string() }), ({ unit }) => settings.playFor(unit));
  add(
    'save-house-rules',
    z.object({ name: houseName, format, rules: ruleValues.optional() }),
    ({ name, format, rules = settings.rulebook.rules[format] ?? {} }) =>
      settings.setHouseRules(name, { name, format, rules: changesIn(format, rules) }),
  );
  add('delete-house-rules', z.object({ name: houseName }), ({ name }) =>
    settings.setHouseRules(house(name).name, null),
  );
  add('use-house-rules', z.object({ name: houseName, keepMoney }), ({ name, keepMoney }) => {
    const { format, rules } = house(name);
    setRules(format, rules, keepMoney);
    settings.setLineup({ format }, shown);
  });
}
