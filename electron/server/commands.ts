import * as z from 'zod';
import type { Command } from '../../show/wire/commands.ts';
import { Refusal } from '../../show/wire/refusal.ts';
import type { Client, CommandSpec, Interceptor } from './parts.ts';
import { inPlainWords } from './plain-words.ts';

const envelope = z.looseObject(
  {
    type: z.string({ error: 'must name the command, as in {"type":"next"}' }),
    revision: z.int({ error: 'must be a whole number' }).optional(),
  },
  { error: 'A command must be a JSON object, as in {"type":"next"}' },
);

/** Parses, or refuses with 400 and the names of the fields at fault. */
export function parseOrRefuse<T>(schema: z.ZodType<T>, value: unknown): T {
  const parsed = schema.safeParse(value, { error: inPlainWords });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length ? `"${path.join('.')}": ${message}` : message));
  throw new Refusal(400, faults.join('; ').slice(0, 600));
}

/** Every command, whether it comes by socket, HTTP or OSC. */
export class Commands {
  private readonly specs = new Map<string, CommandSpec<unknown>>();
  private readonly interceptors: Interceptor[] = [];

  constructor(
    /** Brings the show up to the present, and gives its revision. */
    private readonly revision: () => number,
  ) {}

  add<T>(type: string, spec: CommandSpec<T>): void {
    if (this.specs.has(type)) throw new Error(`The command "${type}" is defined twice.`);
    this.specs.set(type, spec as CommandSpec<unknown>);
  }

  types(): string[] {
    return [...this.specs.keys()].sort();
  }

  intercept(interceptor: Interceptor): void {
    this.interceptors.push(interceptor);
  }

  /** A `client` of null has the host's rights. */
  run(sent: unknown, client: Client | null): unknown {
    const parsed = parseOrRefuse(envelope, sent);
    // So that no interceptor sees a word whose time has run out.
    this.revision();
    const from = (place: number, command: Command): unknown => {
      const interceptor = this.interceptors[place];
      if (!interceptor) return this.dispatch(command, client);
      return interceptor(command, client, (passed) => from(place + 1, passed));
    };
    return from(0, parsed);
  }

  private dispatch({ type, revision, ...given }: Command, client: Client | null): unknown {
    const spec = this.specs.get(type);
    if (!spec) throw new Refusal(400, `There is no command "${type.slice(0, 40)}".`);
    const guest = client && client.screen !== 'host' ? client : null;
    const notYours = () => new Refusal(401, `This screen may not send "${type}" now.`);
    if (guest && !spec.allow) throw notYours();
    const fields = spec.fields ? parseOrRefuse(spec.fields, given) : {};
    const current = this.revision();
    if (guest && !spec.allow?.(guest, fields)) throw notYours();
    if (revision !== undefined && revision !== current) {
      throw new Refusal(
        409,
        `The game has moved on: revision ${revision} is stale, and it is now at ${current}.`,
      );
    }
    return spec.run(fields, client);
  }
}
