import { gameRow, potRows } from '../../electron/server/results/rows.ts';
import { namedBooks } from '../../show/evening/corrections.ts';
import { payoutsOf, reignsOf, withPeople } from '../../show/evening/standings.ts';

export const iso = (wall) => new Date(wall).toISOString();

/** All that Results can be asked. */
export async function resultsOf({ show: { journal } }) {
  const { ledger } = journal.state;
  const records = (await journal.history()).map((record) => withPeople(record, ledger.people));
  return {
    payouts: payoutsOf(records),
    games: records.map(gameRow),
    champions: reignsOf(records, namedBooks(ledger), 0, iso),
    pots: records.flatMap(potRows),
  };
}

export async function logsOf({ show: { journal } }) {
  return Object.fromEntries(
    (await journal.history()).map(({ id }) => [id, structuredClone(journal.logOf(id))]),
  );
}
