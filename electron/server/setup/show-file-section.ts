import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Files } from '../../../media/library/show-file.ts';
import { FORMATS, ruleSetOf } from '../../../show/games/definitions.ts';
import { playerName } from '../../../show/wire/commands.ts';
import { NewerVersion } from '../../../show/wire/migrations.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { type Format, type Players, SEATS } from '../../../show/wire/terms.ts';
import { parseOrRefuse } from '../commands.ts';
import type { Parts } from '../parts.ts';
import { SectionFormat, type ShowFileSection } from '../show-file/section.ts';
import {
  MOST_HOUSE_RULES,
  type Rulebook,
  refuseImpossible,
  rulebookSchema,
  SETTINGS_STORE,
  type Settings,
} from './settings.ts';

const FORMAT = new SectionFormat('rules.json', []);

/** A file of the first release has no line-up. */
const sectionSchema = rulebookSchema.extend({
  lineup: z.object({ format: z.enum(FORMATS), players: z.record(z.enum(SEATS), playerName) }).optional(),
});

const isTyped = (players: Players) => !isDeepStrictEqual(players, SETTINGS_STORE.initial.players);

/**
 * The rules, the chosen game and the names replace this computer's. House rules are added, in place of any with
 * the same name.
 */
export function rulesSection(parts: Parts<'refresh' | 'show'>, settings: Settings): ShowFileSection {
  /** The real next game, as Set-up shows it. */
  function ownLineup() {
    const { format, players } = parts.show.state().rehearsal
      ? settings.store.value
      : parts.show.order().single;
    return { format, players };
  }

  return {
    name: 'rules',
    pack: async () => FORMAT.write({ ...settings.rulebook, lineup: ownLineup() }),
    async unpack(files) {
      const { lineup, ...arriving } = readRulebook(files);
      const changesTo = (format: Format) =>
        Object.entries(arriving.rules[format] ?? {}).filter(
          ([key, value]) => !isDeepStrictEqual(value, ruleSetOf(format).rules[key]),
        );
      const rules = Object.fromEntries(FORMATS.map((each) => [each, Object.fromEntries(changesTo(each))]));
      const houses = new Map(arriving.houseRules.map((house) => [house.name, house]));
      const added = houses.size - settings.rulebook.houseRules.filter(({ name }) => houses.has(name)).length;
      if (added > 0 && settings.rulebook.houseRules.length + added > MOST_HOUSE_RULES) {
        throw new Refusal(
          409,
          `This show file adds ${added} to the ${settings.rulebook.houseRules.length} sets of house rules here, and there is room for ${MOST_HOUSE_RULES}. Delete some first.`,
        );
      }
      const own = ownLineup();
      const format = lineup?.format ?? own.format;
      const [ownUnit, unit] = [settings.rulebook, arriving].map((rulebook) => unitOf(rulebook, format));
      const renames = lineup && isTyped(lineup.players) && !isDeepStrictEqual(lineup.players, own.players);
      return {
        replaces: [
          ...(format === own.format ? [] : [`The chosen game, with ${ruleSetOf(format).name}`]),
          ...(renames && isTyped(own.players)
            ? [`The players' names, with ${SEATS.map((seat) => lineup.players[seat]).join(', ')}`]
            : []),
          ...(unit === ownUnit ? [] : [`What the game is played for: ${unit} in place of ${ownUnit}`]),
          ...lostFrom(settings.rulebook, { rules, houseRules: arriving.houseRules }),
        ],
        addTo(batch) {
          batch.set(settings.store, (old) => ({
            ...old,
            ...(lineup && { format }),
            ...(renames && { players: lineup.players, kept: null, asTyped: false }),
            unitChosen: true,
            rules,
            houseRules: [...old.houseRules.filter(({ name }) => !houses.has(name)), ...houses.values()],
          }));
          batch.after(() => {
            settings.onChange();
            parts.refresh();
          });
        },
      };
    },
  };
}

/** What each rule set in this section is played for. */
export function unitsIn(files: Files): Record<Format, string> {
  const rulebook = readRulebook(files);
  return Object.fromEntries(FORMATS.map((format) => [format, unitOf(rulebook, format)]));
}

const unitOf = ({ rules }: Rulebook, format: Format) =>
  String(rules[format]?.unit ?? ruleSetOf(format).rules.unit).trim();

function lostFrom(own: Rulebook, arriving: Rulebook): string[] {
  const formats = FORMATS.filter((each) => {
    const changes = own.rules[each] ?? {};
    return Object.keys(changes).length && !isDeepStrictEqual(changes, arriving.rules[each]);
  });
  const houses = own.houseRules.filter((house) =>
    arriving.houseRules.some((other) => other.name === house.name && !isDeepStrictEqual(other, house)),
  );
  return [
    ...formats.map((each) => `Your changes to the rules of ${ruleSetOf(each).name}`),
    ...houses.map(({ name }) => `The house rules "${name}"`),
  ];
}

function readRulebook(files: Files) {
  let fields: unknown;
  try {
    ({ fields } = FORMAT.read(files));
  } catch (error) {
    const fault = error instanceof NewerVersion ? 'come from a newer Watchword' : 'are damaged';
    throw new Refusal(400, `The rules in this show file ${fault}.`);
  }
  const rulebook = parseOrRefuse(sectionSchema, fields);
  for (const each of FORMATS) refuseImpossible(each, rulebook.rules[each]);
  for (const { format, rules } of rulebook.houseRules) refuseImpossible(format, rules);
  return rulebook;
}
