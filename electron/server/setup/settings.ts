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
const schema = z.object({
  format: z.enum(FORMATS).catch(DEFAULT_FORMAT),
  players: z.object({ p1: name('p1'), p2: name('p2'), p3: name('p3'), p4: name('p4') }).catch(PLAYERS),
  kept: z
    .object({ startedAt: z.number(), people: z.partialRecord(z.enum(SEATS), z.string()) })
    .nullable()
    .catch(null),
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

interface LineupChange {
  format?: Format;
  players?: Partial<Players>;
}

/** What the set-up page holds: who plays what, and by which rules. A game keeps the rules it started with. */
export class Settings {
  /** Called after every change. */
  onChange = () => {};

  constructor(readonly store: Store<Stored>) {}

  get lineup(): Lineup {
    const { format, players, kept } = this.store.value;
    return { format, players, kept };
  }

  get rulebook(): Rulebook {
    return { rules: this.store.value.rules, houseRules: this.store.value.houseRules };
  }

  rulesFor(format: Format): Rules {
    return { ...ruleSetOf(format).rules, ...this.store.value.rules[format] };
  }

  /** A seat that is given another name than the one `shown` is no longer kept for its person. */
  setLineup({ format = this.lineup.format, players = {} }: LineupChange, shown = this.lineup.players): void {
    const { kept } = this.lineup;
    const staying = Object.entries(kept?.people ?? {}).filter(
      ([seat]) => (players[seat as Seat] ?? shown[seat as Seat]) === shown[seat as Seat],
    );
    this.change({
      format,
      players: { ...this.lineup.players, ...players },
      kept: kept && { ...kept, people: Object.fromEntries(staying) },
    });
  }

  /** Lines the people of this game up for the next. */
  carryOn({ format, players, people, startedAt }: GameRecord): void {
    this.change({ format, players, kept: { startedAt, people } });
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
    refuseImpossible(format, values);
    const differs = ([key, value]: [string, unknown]) =>
      JSON.stringify(value) !== JSON.stringify(ruleSetOf(format).rules[key]);
    this.change({
      rules: { ...this.rulebook.rules, [format]: Object.fromEntries(Object.entries(values).filter(differs)) },
    });
  }

  setHouseRules(name: string, house: HouseRules | null): void {
    const others = this.rulebook.houseRules.filter((each) => each.name !== name);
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
