import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { migrateJournal, versionIn } from '../../show/evening/migrations/journal-migrations.ts';
import { make } from '../engine/random-show.ts';
import { ROOT } from '../support/folders.ts';
import { studio, WatchedArchive } from '../support/studio.ts';
import { iso, logsOf, resultsOf } from './support.ts';

const read = (...path) => readFileSync(join(ROOT, 'test/fixtures', ...path), 'utf8');

function oldFiles(folder) {
  const names = readdirSync(join(ROOT, 'test/fixtures', folder, 'journal'));
  return new Map(names.map((name) => [Number.parseInt(name, 10), read(folder, 'journal', name)]));
}

function converted(folder, files = oldFiles(folder)) {
  const { format, players } = JSON.parse(read(folder, 'settings.json')).value;
  const migrated = migrateJournal(files, 1);
  const game = studio({
    archive: new WatchedArchive(migrated.files),
    lineup: { format, players, kept: null },
  });
  return { game, damaged: migrated.damaged };
}

/** The catalogue has real plurals, lists and numbers, which the release lacked, and names a winner's partner. */
const reworded = (data) =>
  JSON.parse(JSON.stringify(data), (_, value) =>
    typeof value === 'string'
      ? value
          .replaceAll(/\b1 seconds/g, '1 second')
          .replace(/ Well played, .+, too\.$/, '')
          .replaceAll(', and ', ' and ')
          .replaceAll(/(\d),(?=\d{3})/g, '$1')
      : value,
  );

/** The release went on calling someone the champion after the host had retired them. */
const withRetirements = (rows) =>
  reworded(rows).map((row) =>
    row[FIELDS.indexOf('champion')]
      ? row
      : JSON.parse(
          JSON.stringify(row)
            .replaceAll('is our champion', 'retires undefeated')
            .replace('. Who is next?', '!'),
        ),
  );

const FIELDS = 'format segment awaiting round stake turn word cluesLeft score winnings pots champion'.split(
  ' ',
);

/** A row after each undo or redo, until it is refused. */
function walk(game, direction) {
  const rows = [];
  while (make(game, direction)) {
    const [{ state, desk }, { scene, caption }] = [game.view('host'), game.view('stage')];
    rows.push([
      ...FIELDS.map((field) => state[field]),
      state.clock?.remainingMs ?? null,
      scene.kind,
      caption,
      desk.heading,
      desk.say,
      desk.upNext,
    ]);
  }
  return reworded(rows);
}

describe.each(['killed', 'undone'])('the version 1 evening that was %s', (name) => {
  const folder = `evening-v1/${name}`;
  const answers = JSON.parse(read(`${folder}.answers.json`));

  test('opens undamaged, in the state that the release opened in', async () => {
    const { game, damaged } = converted(folder);
    await game.show.journal.check();
    expect([damaged, game.archive.reports]).toEqual([[], []]);
    expect(game.state).toEqual({ ...answers.state, players: game.show.state.record.players });
  });

  test("has the release's payouts, games, champions and pots", async () => {
    const { version: _, scope: __, ...results } = answers.results;
    expect(await resultsOf(converted(folder).game)).toEqual(results);
  });

  test("has the release's timed logs", async () => {
    const logs = Object.entries(await logsOf(converted(folder).game)).map(([id, log]) => [
      id,
      log.map(({ wall, text, undone }) => [iso(wall), text, undone]),
    ]);
    expect(reworded(Object.fromEntries(logs))).toEqual(reworded(answers.logs));
  });

  test('redoes and then undoes as the release did', () => {
    const { game } = converted(folder);
    expect(walk(game, 'redo')).toEqual(reworded(answers.redone));
    if (answers.undone) expect(walk(game.reopen(), 'undo')).toEqual(withRetirements(answers.undone));
  });
});

test('the first version 1 fixture converts, and undo reaches back to before its first game', async () => {
  const files = oldFiles('data-v1');
  const { game, damaged } = converted('data-v1');
  expect([...files.values()].map(versionIn)).toEqual([1, 1, 1, 1]);
  expect([...game.archive.files.values()].map(versionIn)).not.toContain(1);
  const { games } = await resultsOf(game);
  expect(games.slice(0, 2)).toMatchObject([
    { id: 1, game: 'Pass-Ackwords', outcome: 'finished' },
    { game: 'Password Plus 1981' },
  ]);
  walk(game, 'undo');
  expect(game.state).toMatchObject({ segment: 'idle', champion: null });
  expect([damaged, game.archive.reports]).toEqual([[], []]);
});

describe('damage in a version 1 folder', () => {
  const folder = 'evening-v1/killed';
  const { results } = JSON.parse(read(`${folder}.answers.json`));

  test.each([
    ['a letter changed in a header', (text) => text.replace('"players"', '"plaiers"')],
    ['a file that names itself as previous', (text) => text.replace(/"previous":\d+/, '"previous":8')],
    ['a file cut short', (text) => text.slice(0, text.length / 2)],
    ['a missing step', (text) => text.split('\n').toSpliced(8, 1).join('\n')],
    ['a missing file', () => undefined],
  ])('%s is reported, and loses no payout', async (_, spoil) => {
    const files = oldFiles(folder);
    const text = spoil(files.get(8));
    if (text) files.set(8, text);
    else files.delete(8);
    const { game, damaged } = converted(folder, files);
    expect(damaged).toContain(8);
    expect((await resultsOf(game)).payouts).toEqual(results.payouts);
    expect(game.archive.reports).toEqual([]);
  });
});
