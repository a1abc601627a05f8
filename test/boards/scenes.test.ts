import { describe, expect, test } from 'vitest';
import { SCENES } from '../../show/games/scenes.ts';
import { nameOf } from '../../show/stage/boards/names.ts';
import { teamLines } from '../../show/stage/boards/people.ts';
import { NO_PRODUCTION } from '../../show/wire/production.ts';
import { drawn, faultsIn, marksOf, read, say, teams } from './pictures.ts';

const OWLS = { name: 'Owls', people: ['Ana', 'Ben'] };
const PAIR = { name: '', people: ['Cy', 'Di'] };
const KINDS_OF_TEAM = [OWLS, PAIR, { name: '', people: ['Ana'] }, { name: 'Solo', people: ['Ana'] }];
const production = {
  ...NO_PRODUCTION,
  prizes: { evening: { name: 'A hamper', picture: '/files/hamper' } },
  profiles: ['ana', 'Di'].map((name) => ({ name, line: '', photo: `/files/${name}` })),
};
const SETTINGS = [{}, { production }, { production, caption: 'A caption' }];
const picturesIn = (pieces) => marksOf(pieces, 'picture').map(({ path }) => path);
const rowsOf = (count) => teams(count).map((team, i) => ({ place: i + 1, team, played: 3, won: 1 }));

test.each([
  [['Ana Lee', 'Ben Okafor'], 'Ana Lee & Ben Okafor'],
  [['Grace van der Berg', 'Émile Ångström'], 'Grace B. & Émile Å.'],
  [['Samantha Lee (IT)', 'Christopher 2'], 'Samantha (IT) & Christopher 2'],
  [['Wolfgang-Maximilian Ångström', 'Константина Преображенская'], 'Wolfgang-Maximilian & Константина'],
  [['Ana Okafor', '欧阳建国司马相如'], 'Ana O. & 欧阳建国司马相如'],
  [['Wolfeschlegelsteinhausenbergerdorff'], 'Wolfeschlegelsteinhausenbergerdorff'],
])('where room is short, %j are billed as %s', (people, billed) => {
  expect(say(nameOf({ name: '', people }, 22)).replaceAll('\u00a0', ' ')).toBe(billed);
});

test('a pair with long names take a line each where a slot is tall enough', () => {
  const team = { name: '', people: ['Amara Okafor', '欧阳建国·司马相如'] };
  const lines = (h) =>
    teamLines({ x: 0, y: 0, w: 350, h }, team, 'card', 56).map(({ text, lines = 1 }) => [say(text), lines]);
  expect(lines(100)).toEqual([
    ['Amara Okafor', 1],
    ['& 欧阳建国·司马相如', 1],
  ]);
  expect(lines(40)).toEqual([['Amara & 欧阳建国·司马相如', 1]]);
});

describe('up next', () => {
  const scene = { kind: 'up-next', title: 'Final', sides: [OWLS, PAIR], after: teams(2) };

  test('names the game, both teams and who follows, with the photos that there are', () => {
    expect(read(drawn(scene))).toMatch(
      /Owls. Ana. Ben. Cy. Di.*Final, Super Password.*Then, Team 1, vs, Team 2/,
    );
    expect(picturesIn(drawn(scene, { production }))).toEqual(['/files/ana', '/files/Di']);
  });

  test.each(KINDS_OF_TEAM)('has room for %j', (team) => {
    for (const setting of SETTINGS)
      expect(faultsIn(drawn({ ...scene, sides: [team, PAIR] }, setting))).toEqual([]);
  });
});

describe('tables', () => {
  test('standings of any size show every row and the tie-break, and build to the leader', () => {
    for (let count = 2; count <= 32; count++) {
      const pieces = drawn(
        { kind: 'standings', rows: rowsOf(count), note: 'Head to head' },
        { caption: count % 2 ? 'Hi' : '' },
      );
      expect(faultsIn(pieces), `${count}`).toEqual([]);
      expect(read(pieces)).toContain('Head to head');
      const waits = pieces.filter(({ key }) => key.includes('/row-')).map(({ wait }) => wait);
      expect(waits).toEqual([...new Set(waits)].sort((a, b) => b - a));
      expect(waits).toHaveLength(count);
      expect(waits[0]).toBeLessThan(2600);
    }
  });

  test('nobody is lit before a game is won', () => {
    const rows = rowsOf(4).map((row) => ({ ...row, place: 1, won: 0 }));
    expect(marksOf(drawn({ kind: 'standings', rows, note: '' }), 'plate').filter(({ lit }) => lit)).toEqual(
      [],
    );
  });

  test.each([
    [0, /No games played yet. Season table · 2 evenings$/],
    [20, /Team 20,[^.]*. Season table · 2 evenings$/],
    [300, /Team 16,[^.]*. Season table · 2 evenings. and 284 more players$/],
  ])('a season of %i people accounts for them all', (count, ending) => {
    const pieces = drawn({ kind: 'season', name: 'Spring', evenings: 2, rows: rowsOf(count) });
    expect(read(pieces)).toMatch(ending);
    expect(faultsIn(pieces)).toEqual([]);
  });
});

describe('the finale', () => {
  const scene = { kind: 'finale', winners: OWLS, runnersUp: PAIR };
  const times = SCENES.finale.buildUp(scene, [{ name: 'champion' }]);

  test('reveals each person, the team, the crown with the confetti, the prize and the runners-up, in turn', () => {
    const firstAt = (shows) =>
      [0, ...times].find((sinceCue) => shows(drawn(scene, { production, sinceCue })));
    const word = (words) => firstAt((pieces) => read(pieces).includes(words));
    const crown = firstAt((pieces) => marksOf(pieces, 'icon').some(({ name }) => name === 'crown'));
    expect([word('Ana'), word('Ben'), word('Owls'), crown, word('A hamper'), word('Cy & Di')]).toEqual(times);
    expect(SCENES.finale.flourish(scene, [{ name: 'champion' }])).toContainEqual({
      kind: 'confetti',
      wait: crown,
    });
  });

  test('is whole at once after a reload or an undo', () => {
    expect(SCENES.finale.buildUp(scene, [])).toEqual([]);
    expect(SCENES.finale.flourish(scene, [])).toEqual([]);
    expect(picturesIn(drawn(scene, { production }))).toEqual(['/files/ana', '/files/hamper']);
  });

  test('is not given away by the lower third', () => {
    expect(read(drawn(scene, { output: 'stream', sinceCue: 0 }))).toBe(
      'Tonight’s champions. The crown goes to…',
    );
    expect(read(drawn(scene, { output: 'stream' }))).toContain('Owls, Ana & Ben');
  });

  test.each(KINDS_OF_TEAM)('has room for %j, and names them', (team) => {
    for (const setting of SETTINGS) {
      expect(faultsIn(drawn({ ...scene, winners: team, runnersUp: team }, setting))).toEqual([]);
      const words = read(drawn({ ...scene, winners: team, runnersUp: null }, setting));
      for (const name of [team.name, ...team.people]) expect(words).toContain(name);
    }
  });
});
