import { isDeepStrictEqual } from 'node:util';
import * as z from 'zod';
import type { Rules } from '../../../show/engine/game.ts';
import type { Lineup, Pairing } from '../../../show/evening/running-order.ts';
import { DEFAULT_FORMAT, FORMATS, ruleSetOf } from '../../../show/games/definitions.ts';
import { playerName } from '../../../show/wire/commands.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { GameRecord } from '../../../show/wire/results.ts';
import type { HouseRules, RuleValues, Setup } from '../../../show/wire/setup.ts';
import { type Format, type Players, SEATS, type Seat } from '../../../show/wire/terms.ts';
import type { Store, StoreSpec } from '../storage/store.ts';

export const ruleValues = z.record(
  z.string(),
  z.union([z.number(), z.string(), z.boolean(), z.array(z.number()), z.null()]),
);
export const MOST_HOUSE_RULES = 50;
export const houseName = z.string().trim().min(1, 'house rules need a name').max(60);

/** The part that travels in a show file. */
export const rulebookSchema = z.object({
  /** Only what differs from each published rule set. */
  rules: z.partialRecord(z.enum(FORMATS), ruleValues),
  houseRules: z.array(z.object({ name: houseName, format: z.enum(FORMATS), rules: ruleValues })),
});
export type Rulebook = z.infer<typeof rulebookSchema>;

const PLAYERS: Players = { p1: 'Player 1', p2: 'Player 2', p3: 'Player 3', p4: 'Player 4' };
const name = (seat: keyof Players) => playerName.catch(PLAYERS[seat]);
const lineupSchema = z.object({
  format: z.enum(FORMATS).catch(DEFAULT_FORMAT),
  players: z.object({ p1: name('p1'), p2: name('p2'), p3: name('p3'), p4: name('p4') }).catch(PLAYERS),
  kept: z
    .object({ startedAt: z.number(), people: z.partialRecord(z.enum(SEATS), z.string()) })
    .nullable()
    .catch(null),
  asTyped: z.boolean().catch(false),
});
const schema = lineupSchema.extend({
  /** The line-up of the rehearsal that is on. */
  rehearsed: lineupSchema.nullable().catch(null),
  unitChosen: z.boolean().catch(false),
  rules: rulebookSchema.shape.rules
    .refine((all) => FORMATS.every((format) => !faultIn(format, all[format])))
    .catch({}),
  houseRules: rulebookSchema.shape.houseRules.catch([]),
});
type Stored = z.infer<typeof schema>;

export const SETTINGS_STORE: StoreSpec<Stored> = { migrations: [], schema, initial: schema.parse({}) };

/** Why a rule set would be impossible with these changes, if it would. */
function faultIn(format: Format, changes: RuleValues = {}): string | null {
  const { game, rules, name } = ruleSetOf(format);
  const unknown = Object.keys(changes).find((key) => !Object.hasOwn(rules, key));
  if (unknown) return `${name} has no setting "${unknown}".`;
  if (!Object.keys(changes).length) return null;
  const issues = game.rulesSchema.safeParse({ ...rules, ...changes }).error?.issues ?? [];
  const named = issues.map(({ message, path }) =>
    message.startsWith('Invalid') ? `"${path.join('.')}": ${message}` : message,
  );
  return named.length ? `${[...new Set(named)].join('.\n')}.` : null;
}

export function refuseImpossible(format: Format, changes: RuleValues | undefined): void {
  const fault = faultIn(format, changes);
  if (fault) throw new Refusal(400, fault);
}

/** What differs from the published rules, as a game would read it. Refuses what is impossible. */
export function changesIn(format: Format, values: RuleValues): RuleValues {
  refuseImpossible(format, values);
  const { game, rules } = ruleSetOf(format);
  const read = Object.entries(game.rulesSchema.parse({ ...rules, ...values }));
  return Object.fromEntries(read.filter(([key, value]) => !isDeepStrictEqual(value, rules[key])));
}

interface LineupChange {
  format?: Format;
  players?: Partial<Players>;
  asTyped?: boolean;
}

/** What the set-up page holds: who plays what, and by which rules. A game keeps the rules it started with. */
export class Settings {
  /** Called after every change. */
  onChange = () => {};

  constructor(readonly store: Store<Stored>) {}

  get lineup(): Required<Lineup> {
    const { format, players, kept, asTyped } = this.store.value.rehearsed ?? this.store.value;
    return { format, players, kept, asTyped };
  }

  /** A rehearsal has a copy of the line-up, which goes when it ends. */
  setRehearsing(on: boolean): void {
    this.change({ rehearsed: on ? this.lineup : null });
  }

  get rulebook(): Rulebook {
    return { rules: this.store.value.rules, houseRules: this.store.value.houseRules };
  }

  rulesFor(format: Format): Rules {
    const rules = { ...ruleSetOf(format).rules, ...this.store.value.rules[format] };
    return { ...rules, unit: rules.unit.trim() };
  }

  /** A seat that is given another name than the one `shown` is no longer kept for its person. */
  setLineup(change: LineupChange, shown: Pairing): void {
    const { format = shown.format, players = {} } = change;
    const { kept } = this.lineup;
    const asTyped = change.asTyped ?? (this.lineup.asTyped && format === shown.format && !change.players);
    const staying = Object.entries(kept?.people ?? {}).filter(
      ([seat]) => (players[seat as Seat] ?? shown.players[seat as Seat]) === shown.players[seat as Seat],
    );
    // Placing the champion may have moved others, and the host is typing over what they see.
    const moved = (seat: string, person: string) => asTyped && shown.people[seat as Seat] !== person;
    const lineup = {
      format,
      players: { ...(asTyped ? shown.players : this.lineup.players), ...players },
      kept: kept && { ...kept, people: Object.fromEntries(staying.filter((each) => !moved(...each))) },
      asTyped,
    };
    this.change(this.store.value.rehearsed ? { rehearsed: lineup } : lineup);
  }

  /** Lines the people of this game up for the next. */
  carryOn({ format, players, people, startedAt }: GameRecord): void {
    this.change({ format, players, kept: { startedAt, people }, asTyped: false });
  }

  /** Ties the seats that have this game's names to its people, unless that was done when it began. */
  follow({ players, people, startedAt }: GameRecord): void {
    if (this.lineup.kept?.startedAt === startedAt) return;
    const same = SEATS.filter((seat) => this.lineup.players[seat] === players[seat]);
    this.change({
      kept: { startedAt, people: Object.fromEntries(same.map((seat) => [seat, people[seat]])) },
    });
  }

  /** Whatever `values` leaves out goes back to the published rule. */
  setRules(format: Format, values: RuleValues): void {
    this.change({ rules: { ...this.rulebook.rules, [format]: changesIn(format, values) } });
  }

  /** Gives this unit to every rule set that is played for money. */
  playFor(unit: string): void {
    const changed = FORMATS.filter((format) => ruleSetOf(format).game.scoring !== 'cards').map((format) => [
      format,
      changesIn(format, { ...this.rulebook.rules[format], unit }),
    ]);
    this.change({ rules: { ...this.rulebook.rules, ...Object.fromEntries(changed) }, unitChosen: true });
  }

  setHouseRules(name: string, house: HouseRules | null): void {
    const others = this.rulebook.houseRules.filter((each) => each.name !== name);
    if (house && others.length >= MOST_HOUSE_RULES && others.length === this.rulebook.houseRules.length)
      throw new Refusal(409, `There is room for ${MOST_HOUSE_RULES} sets of house rules. Delete one first.`);
    this.change({ houseRules: house ? [...others, house] : others });
  }

  summary(next: Pairing): Setup {
    const ruleSets = FORMATS.map((format) => {
      const { name, about, game, rules } = ruleSetOf(format);
      return [
        format,
        {
          name,
          about,
          seats: game.seats,
          fields: game.fields,
          published: rules,
          current: this.rulesFor(format),
        },
      ];
    });
    return {
      format: next.format,
      players: next.players,
      unitChosen:
        this.store.value.unitChosen || FORMATS.some((each) => 'unit' in (this.rulebook.rules[each] ?? {})),
      houseRules: this.rulebook.houseRules,
      ruleSets: Object.fromEntries(ruleSets),
    };
  }

  private change(part: Partial<Stored>): void {
    const value = { ...this.store.value, ...part };
    if (JSON.stringify(value) === JSON.stringify(this.store.value)) return;
    this.store.set(value);
    this.onChange();
  }
}
