import { describe, expect, test } from 'vitest';
import { wordsClient } from '../library/support.ts';
import { feedsOf } from '../storage/support.ts';
import { keptData, openServer } from '../support/server.ts';

const CLASSIC = { type: 'start', format: 'password-1961', first: 'a' };

async function open(options) {
  const show = await openServer(options);
  return { ...show, ...wordsClient(show), script: async () => (await show.view('host')).desk.say };
}

test.each([
  ['es', 'Nueva palabra, por 10 puntos.', 'por 1 punto.', '25.000\u00a0€'],
  ['fr', 'Nouveau mot, pour 10 points.', 'pour 1 point.', '25\u202f000\u00a0€'],
  ['de', 'Ein neues Wort, für 10 Punkte.', 'für 1 Punkt.', '25.000\u00a0€'],
])('a show in %s has its lines, plurals, money and starter words', async (language, several, one, money) => {
  const show = await open();
  await show.send({ type: 'language', language });
  await show.send({
    type: 'rules',
    format: CLASSIC.format,
    rules: { unit: '€', prize: 25_000, goal: 1, lightning: false },
  });
  await show.send(CLASSIC);
  const { word } = await show.settle();
  expect(
    (await show.list(`pack=starter-${language}&search=${word}`)).entries.map(({ item }) => item.answer),
  ).toContain(word);
  expect(await show.script()).toContain(several);
  await show.play(...Array(9).fill('wrong'));
  expect(await show.script()).toContain(one);
  await show.send('right');
  await show.send('next');
  expect(await show.script()).toContain(money);
});

test('the language changes in mid-game, outlasts a restart and travels in the show file', async () => {
  const dataDir = keptData();
  const show = await open({ dataDir });
  await show.send(CLASSIC);
  const before = await show.settle();
  await show.send({ type: 'language', language: 'de' });
  expect([(await show.state()).word, await show.script()]).toEqual([
    before.word,
    expect.stringContaining('Ein neues Wort'),
  ]);
  expect((await show.post({ type: 'language', language: 'it' })).status).toBe(400);
  const file = await show.bytes('/api/show-file');
  await show.close();
  expect((await feedsOf(await open({ dataDir }))).language.tag).toBe('de');

  const spare = await open();
  await spare.send({
    type: 'open-show-file',
    preview: (await spare.upload('/api/show-file/preview', file)).id,
  });
  expect((await feedsOf(spare)).language.tag).toBe('de');
});

describe('a file of lines', () => {
  test.each(['csv', 'xlsx'])('saved as %s and brought back untouched changes nothing', async (format) => {
    const show = await open();
    for (const language of ['en', 'es', 'fr', 'de']) {
      const file = await show.bytes(`/api/lines?language=${language}&format=${format}`);
      expect(await show.upload('/api/lines', file)).toMatchObject({
        status: 200,
        tag: language,
        ownLines: 0,
        missing: 0,
      });
    }
  });

  test('rewords a line, until it is removed', async () => {
    const show = await open();
    await show.upload('/api/lines', 'id;English\r\nclassic.firstTurn;Off you go, {giver}!\r\n');
    await show.send({ ...CLASSIC, players: { p1: 'Ana', p2: 'Ben', p3: 'Cleo', p4: 'Dev' } });
    await show.settle();
    expect(await show.script()).toBe('Off you go, Ben!');
    await show.send({ type: 'remove-lines', language: 'en' });
    expect(await show.script()).toContain('A new word');
  });

  test('adds a language with its own plurals, and says how much is still in English', async () => {
    const show = await open();
    const line = '"{points, plural, one {# punkt} few {# punkty} other {# punktów}}"';
    const added = await show.upload('/api/lines', `id,Polish\nclassic.nextTurn,${line}\nno.such,x`);
    expect(added).toMatchObject({ tag: 'pl', ownLines: 1, warnings: [expect.stringContaining('no.such')] });
    expect(added.missing).toBeGreaterThan(400);
    await show.send({ type: 'language', language: 'pl' });
    await show.send(CLASSIC);
    await show.play(...Array(6).fill('wrong'));
    expect(await show.script()).toBe('4 punkty');
  });

  test.each([
    ['id,es\nclassic.word,Palabra {numero}', 'Row 2 (classic.word): there is no {numero}'],
    ['id,es\nclassic.word,Palabra {number', 'its braces'],
    [`id,es\nclassic.word,${'a'.repeat(501)}`, 'over 500 characters'],
    ['perro\ngato', 'not a file of lines'],
    ['id,es\nclassic.scores,Muy bien, {team}', 'past the last column'],
    ['id,Latin\nstage.right,Recte', '"Latin" is not a language'],
  ])('with a fault is refused whole, and the cause is named (%#)', async (file, cause) => {
    const show = await open();
    expect(await show.upload('/api/lines', file)).toMatchObject({
      status: 400,
      error: expect.stringContaining(cause),
    });
    expect((await feedsOf(show)).languages.map(({ ownLines }) => ownLines)).toEqual([0, 0, 0, 0]);
  });
});

describe('outside English', () => {
  const judge = (show, query) => show.get(`/api/judge?${new URLSearchParams(query)}`);

  test("the judge counts the language's own letters, calls nothing made up, and says what it cannot check", async () => {
    const show = await open();
    await show.send({ type: 'language', language: 'es' });
    expect(await judge(show, { word: 'AÑO', guess: 'ano' })).toMatchObject({ verdict: 'miss' });
    expect(await judge(show, { word: 'AÑO', guess: 'an\u0303o' })).toMatchObject({ verdict: 'match' });
    expect(await judge(show, { word: 'ÁRBOL', guess: 'el arbol' })).toMatchObject({ verdict: 'match' });
    expect(await judge(show, { word: 'AÑO', clue: 'calendario' })).toMatchObject({
      flags: [],
      unchecked: expect.stringContaining('made-up'),
    });
    expect(await judge(show, { word: 'LÁPIZ', guess: 'lapices' })).toMatchObject({ verdict: 'close' });
    expect((await judge(show, { word: 'AÑO', clue: 'años' })).flags).toEqual(['form']);
    expect(await judge(show, { word: 'SCHÖN', guess: 'schon', language: 'de' })).toMatchObject({
      verdict: 'miss',
    });
    expect(await judge(show, { word: 'SCHÖN', guess: 'schoen', language: 'de' })).toMatchObject({
      verdict: 'match',
    });
  });

  test('a pack has no dictionary warnings, keeps its capitals, and names its language in an export', async () => {
    const show = await open();
    const spanish = await show.preview('# language: es\naño\nano\nzanahoria\nZanahoria');
    expect(spanish.problems.map(({ text }) => text)).toEqual(['this is a duplicate of A4.']);
    const { problems } = await show.preview('# language: es\nel perro\nniño/niña\nla casa');
    expect(problems.map(({ text }) => text)).toEqual([
      expect.stringContaining('NIÑO/NIÑA looks like two forms'),
    ]);
    const pack = await show.importFile('word,language\nStraße,German\nÄrger,');
    expect(
      (await show.list(`pack=${pack}`)).entries.map(({ item, concerns }) => [item.answer, concerns]),
    ).toEqual([
      ['STRAẞE', []],
      ['ÄRGER', []],
    ]);
    const again = await show.preview(await show.bytes(`/api/library/export?pack=${pack}&format=csv`));
    expect(again).toMatchObject({ language: 'de', sample: await show.items(pack), problems: [] });
    await show.send({ type: 'pack-language', pack, language: 'en' });
    expect((await show.list(`pack=${pack}&only=warnings`)).total).toBe(2);
  });
});
