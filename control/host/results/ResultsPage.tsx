import { useState } from 'preact/hooks';
import { type Results, SCOPES, type Scope } from '../../../show/wire/reports.ts';
import { download } from '../../ui/download.ts';
import { useAttempt, useFeed } from '../../ui/hooks.ts';
import { Card, Problem } from '../../ui/parts.tsx';
import { useApi } from '../../ui/use-api.ts';
import type { PageProps } from '../page.ts';
import { Champions } from './Champions.tsx';
import { Games } from './Games.tsx';
import { Payouts } from './Payouts.tsx';
import { Pots } from './Pots.tsx';
import { Seasons } from './Seasons.tsx';
import { TimedLog } from './TimedLog.tsx';
import { when } from './when.ts';
import './results.css';

const LISTS = {
  payouts: 'Payouts',
  games: 'Games',
  champions: 'Champions',
  pots: 'Pots',
  seasons: 'Seasons',
  log: 'Timed log',
};
type List = keyof typeof LISTS;

const SCOPE_NAMES = { tonight: 'Tonight', all: 'All time' };
const A_NIGHT_MS = 12 * 3_600_000;

function summary({ scope, games }: Results): string {
  const [first, last] = [games[0], games.at(-1)];
  if (!first || !last) return 'Rehearsals are never counted.';
  const text = `${games.length.toLocaleString('en-GB')} ${games.length === 1 ? 'game' : 'games'} since ${when(first.started)}.`;
  const old = scope === 'tonight' && Date.now() - Date.parse(last.started) > A_NIGHT_MS;
  return old ? `No game yet tonight. This is the last show: ${text}` : text;
}

export function ResultsPage({ link, view }: PageProps) {
  const [list, setList] = useState<List>('payouts');
  const [scope, setScope] = useState<Scope>('tonight');
  const [logOf, setLogOf] = useState<number>();
  const seasons = useFeed(link, 'seasons') ?? [];
  const saving = useAttempt();
  const { value: results, problem } = useApi<Results>(
    link,
    `/api/results?scope=${scope}`,
    view.state.revision,
  );
  const game = results?.games.find(({ id }) => id === logOf) ?? results?.games.at(-1);

  const [query, suffix] =
    list === 'log' ? [`game=${game?.id}`, `game-${game?.id}`] : [`scope=${scope}`, scope];
  const saveButtons = ['csv', 'json'].map((type) => (
    <button
      key={type}
      type="button"
      disabled={!game}
      onClick={() =>
        saving.attempt(() =>
          download(link, `/api/results/${list}.${type}?${query}`, `watchword-${list}-${suffix}.${type}`),
        )
      }
    >
      Save as {type.toUpperCase()}
    </button>
  ));

  return (
    <div class="results">
      <nav class="stack" aria-label="Results">
        <div class="results-scope">
          {SCOPES.map((name) => (
            <button key={name} type="button" aria-pressed={name === scope} onClick={() => setScope(name)}>
              {SCOPE_NAMES[name]}
            </button>
          ))}
        </div>
        <div class="results-lists">
          {(Object.keys(LISTS) as List[]).map((name) => (
            <button key={name} type="button" aria-current={name === list} onClick={() => setList(name)}>
              {LISTS[name]}
            </button>
          ))}
        </div>
        <p class="soft">{results && summary(results)}</p>
      </nav>
      <Card title={LISTS[list]} aside={<div class="line">{saveButtons}</div>}>
        <Problem text={problem ?? saving.problem} />
        {results && list === 'payouts' && <Payouts rows={results.payouts} />}
        {results && list === 'games' && (
          <Games
            rows={results.games}
            onLog={({ id }) => {
              setLogOf(id);
              setList('log');
            }}
          />
        )}
        {results && list === 'champions' && <Champions rows={results.champions} />}
        {list === 'seasons' && <Seasons seasons={seasons} />}
        {results && list === 'pots' && <Pots rows={results.pots} potNames={view.potNames} />}
        {results &&
          list === 'log' &&
          (game ? (
            <TimedLog link={link} view={view} game={game} />
          ) : (
            <p class="results-empty">No game has been played yet.</p>
          ))}
      </Card>
    </div>
  );
}
