import { expect, test } from 'vitest';
import { openServer } from '../support/server.ts';

const format = 'super-password';
const unit = (unit, more = {}) => ({ type: 'rules', format, rules: { unit }, ...more });

async function money(show) {
  const { unit, pots, champion } = (await show.view('host')).standings[format];
  return [unit, pots.jackpot, champion.wins, champion.total];
}

/** Team a wins 1,200 and the Cashword of 2,000, and then misses the jackpot. */
async function playGame(show, during = async () => {}) {
  await show.send({ type: 'start', first: 'a' });
  await during();
  await show.playUntil(({ clock }) => clock !== null);
  await show.send('end-round');
  return show.send('next');
}

async function afterOneGame() {
  const show = await openServer();
  await playGame(show);
  return show;
}

test('each unit keeps its own pots and totals, through a restart', async () => {
  const first = await afterOneGame();
  expect((await first.send(unit('$'))).pots.jackpot).toBe(10_000);
  await first.send({ type: 'correct', pots: { jackpot: 3000 } });
  await playGame(first);
  await first.close();

  const show = await openServer({ dataDir: first.dataDir });
  expect(await money(show)).toEqual(['$', 13_000, 2, 3200]);
  await show.send(unit(' satoshis '));
  expect(await money(show)).toEqual(['satoshis', 20_000, 2, 3200]);
});

test('keepMoney moves them to the new unit, and undo moves them back', async () => {
  const show = await afterOneGame();
  await show.send(unit('sats', { keepMoney: true }));
  expect(await money(show)).toEqual(['sats', 20_000, 1, 3200]);
  expect((await show.view('stage')).scene.pots.jackpot).toBe(20_000);
  await show.send(unit('satoshis'));
  expect(await money(show)).toEqual(['satoshis', 10_000, 1, 0]);
  await show.send('undo');
  expect(await money(show)).toEqual(['satoshis', 20_000, 1, 3200]);
});

test('a unit changed during a game takes over when that game has paid', async () => {
  const show = await afterOneGame();
  const over = await playGame(show, async () => {
    await show.send(unit('$', { keepMoney: true }));
    expect(await money(show)).toEqual(['satoshis', 20_000, 1, 3200]);
  });
  expect(over.pots.jackpot).toBe(30_000);
  await playGame(show);
  expect(await money(show)).toEqual(['$', 40_000, 3, 9600]);
});

test("a new champion has none of the old one's totals", async () => {
  const show = await afterOneGame();
  await show.send(unit('$'));
  await show.send('retire');
  await playGame(show);
  await show.send(unit('satoshis'));
  expect(await money(show)).toEqual(['satoshis', 20_000, 1, 0]);
});

test("every unit's money travels with the books, and books with no unit take the rule set's", async () => {
  const show = await afterOneGame();
  await show.send(unit('$'));
  await playGame(show);
  const other = await openServer();
  await other.send({ type: 'restore-books', books: show.parts.show.books() });
  expect(await money(other)).toEqual(['satoshis', 20_000, 2, 3200]);

  const { units: _, ...old } = show.parts.show.books()[format];
  await other.send({ type: 'restore-books', books: { [format]: old } });
  await other.send(unit('€'));
  expect(await money(other)).toEqual(['€', 10_000, 2, 0]);
});

test('refused rules carry nothing', async () => {
  const show = await afterOneGame();
  const { revision } = await show.state();
  expect((await show.post({ ...unit('$'), rules: { unit: '$', goal: 0 }, keepMoney: true })).status).toBe(
    400,
  );
  expect((await show.state()).revision).toBe(revision);
});

test('play-for sets the unit of every game that is played for money', async () => {
  const show = await openServer();
  await show.send({ type: 'play-for', unit: '£' });
  const { standings } = await show.view('host');
  expect(Object.values(standings).map(({ unit }) => unit)).toEqual(['£', '£', '£', '£', '', '£']);
});

test.each([
  { type: 'rules', format, rules: { jackpotStart: 1500 } },
  { type: 'correct', pots: { jackpot: 1500 } },
])("a jackpot below nine words' money is pointed out: $type", async (command) => {
  const show = await openServer();
  await show.send(command);
  expect((await show.get('/api/notices')).notices.map(({ text }) => text)).toContain(
    'All ten words would pay less than nine: a jackpot of 1,500 satoshis, against 1,800 satoshis.',
  );
});
