import { payoutsOf, reignsOf } from '../../../show/evening/standings.ts';
import { INTERRUPTING_GAME } from '../../../show/games/definitions.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { type Results, SCOPES, type Scope } from '../../../show/wire/reports.ts';
import { FileReply, type Parts } from '../parts.ts';
import { type COLUMNS, tableOf } from './columns.ts';
import { gameRow, latestNight, logRow, potRows, seasonRows } from './rows.ts';
import { iso } from './time.ts';

const FILE = /^(payouts|games|champions|pots|seasons|log)\.(csv|json)$/;

function scopeOf(query: URLSearchParams): Scope {
  const scope = SCOPES.find((name) => name === (query.get('scope') ?? 'all'));
  if (!scope) throw new Refusal(400, 'scope must be tonight or all.');
  return scope;
}

export function resultsService(parts: Parts<'route' | 'show'>): void {
  async function results(scope: Scope): Promise<Results> {
    const all = await parts.show.records();
    const records = scope === 'all' ? all : latestNight(all);
    const since = records[0]?.id ?? 0;
    return {
      version: 1,
      scope,
      payouts: payoutsOf(records),
      games: records.map(gameRow),
      champions: reignsOf(all, parts.show.books(), since, iso),
      pots: records.flatMap(potRows),
    };
  }

  async function timedLog(game: string | null) {
    if (!game) throw new Refusal(400, "Say which game's log with ?game= and an id from the list of games.");
    if (game === INTERRUPTING_GAME.id) {
      const lines = parts.show.interruptionLog();
      return lines.map((line) => logRow(line, lines[0]?.wall ?? 0));
    }
    const record = (await parts.show.records()).find(({ id }) => String(id) === game);
    if (!record) throw new Refusal(404, `There is no game ${game}.`);
    return parts.show.timedLog(record.id).map((line) => logRow(line, record.startedAt));
  }

  parts.route({ path: '/api/results', run: ({ query }) => results(scopeOf(query)) });
  parts.route({
    path: '/api/results/*',
    async run({ rest, query }) {
      const [, name, type] = (FILE.exec(rest) ?? []) as [string?, (keyof typeof COLUMNS)?, string?];
      if (!name)
        throw new Refusal(
          404,
          'Ask for payouts, games, champions, pots, seasons or log, ending in .csv or .json.',
        );
      const rows =
        name === 'log'
          ? await timedLog(query.get('game'))
          : name === 'seasons'
            ? parts.show.seasons().flatMap(seasonRows)
            : (await results(scopeOf(query)))[name];
      if (type === 'json') return { version: 1, [name]: rows };
      const { CSV_TYPE, toCsv } = await import('../../../media/library/write-table.ts');
      return new FileReply(toCsv(tableOf(name, rows)), CSV_TYPE, `watchword-${rest}`);
    },
  });
}
