import { expect, test } from 'vitest';
import { readNames, readTeams, writeTeams } from '../../show/wire/team-list.ts';

const TEAMS = [
  { name: '', players: ['Ana Díaz', 'Ben'] },
  { name: '', players: ['Cy', 'Di'] },
];
const NAMED = TEAMS.map((team, index) => ({ ...team, name: ['The Owls', 'Salt & Pepper'][index] }));

test.each([
  'Ana Díaz\nBen\nCy\nDi',
  '\ufeffName\r\n  Ana\u00a0 Di\u0301az \r\n\r\nBen\r\nCy\r\nDi\r\n',
  'Ana Díaz, Ben, Cy, and Di',
  'Ana Díaz; Ben; Cy; Di;',
  '1. Ana Díaz\n2) Ben\n• Cy\n- Di',
  'Ana Díaz & Ben\nCy and Di',
  'Ana Díaz + Ben\rCy/Di',
  'Player 1\tPlayer 2\nAna Díaz\tBen\t\nCy\tDi',
  'sep=;\n"Ana Díaz";"Ben"\n"Cy";"Di"',
  '1\tAna Díaz\tBen\n2\tCy\tDi',
  'Name\tDepartment\nAna Díaz\tSales\nBen\tSales\nCy\t\nDi\tIT',
  'Timestamp,Full name,Email\n1/2/2026 9:00:05,Ana Díaz,a@b.example\n,Ben,\n,Cy\n,Di',
  '#\tNombre\tApellido\n1\tAna\tDíaz\n2\tBen\n3\tCy\n4\tDi',
  'Ana Díaz <ana@b.example>; Ben <ben@b.example>; Cy; Di',
  'Volunteers for Friday:\nAna Díaz (arrives 8:30)\nBen\nCy\nDi\nThanks!',
  'Ana Díaz y Ben\nCy e Di',
  'Díaz, Ana <ana@b.example>; Ben <ben@b.example>; Cy; Di',
  'Ana Díaz\tSales\nBen\tSales\nCy\tIT\nDi\tIT',
  '1. Ana Díaz 🎉\n2. Ben 👍🏽\n3. Cy\n4. Di +1',
  '@Ana Díaz @Ben @Cy @Di',
  'Ana Díaz & Ben vs Cy & Di',
  'First name\tLast name\nAna\tDíaz\nBen\t\nCy\nDi',
])('%j is two pairs', (text) => expect(readTeams(text)).toEqual(TEAMS));

test.each([
  'The Owls: Ana Díaz & Ben\nSalt & Pepper: Cy, Di',
  'Team\tPlayer 1\tPlayer 2\nThe Owls\tAna Díaz\tBen\nSalt & Pepper\tCy\tDi',
  'The Owls\n- Ana Díaz\n- Ben\nSalt & Pepper\n- Cy\n- Di',
  'The Owls (Ana Díaz & Ben)\nSalt & Pepper (Cy and Di)',
  '```\nQuiz night\n\nTeam,Player 1,Player 2\n**The Owls**,Ana Díaz,Ben\nSalt & Pepper,Cy,Di\n```',
  'The Owls,Ana Díaz,Ben\nSalt & Pepper,Cy,Di',
  'The Owls:\nAna Díaz\nBen\nSalt & Pepper:\nCy\nDi',
  'The Owls - Ana Díaz & Ben\nSalt & Pepper – Cy and Di',
  'Name\tTeam\nAna Díaz\tThe Owls\nCy\tSalt & Pepper\nBen\tThe Owls\nDi\tSalt & Pepper',
  `Names\n${writeTeams(NAMED)}`,
  writeTeams(NAMED),
])('%j is two named teams', (text) => expect(readTeams(text)).toEqual(NAMED));

test('an odd name is left alone, and names are not cut up', () => {
  expect(readTeams('Mary-Jane\n"Smith, Jo"\nAndy O’Neil').map(({ players }) => players)).toEqual([
    ['Mary-Jane', 'Smith, Jo'],
    ['Andy O’Neil'],
  ]);
  expect(readNames('Player 1\nPlayer 2\n50 Cent\nJosé Ortega y Gasset')).toEqual([
    'Player 1',
    'Player 2',
    '50 Cent',
    'José Ortega y Gasset',
  ]);
});
