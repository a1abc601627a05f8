import * as z from 'zod';
import type { Member } from '../../../show/crowd/crowd.ts';
import { messages as m } from '../../../show/crowd/messages.ts';
import { CROWD_LIMITS, type CrowdPerson } from '../../../show/wire/crowd.ts';
import { nameKey } from '../../../show/wire/names.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import { parseOrRefuse } from '../commands.ts';
import type { Parts } from '../parts.ts';
import type { CrowdFile } from './crowd-file.ts';
import { oneLine, tidyName } from './nicknames.ts';
import { CrowdRefusal } from './refusal.ts';

const MOST_POINTS = 9_999_999;
const PAGE = 50;

export const nameField = z.string().max(200);
const topQuery = z.object({ top: z.coerce.number().int().min(1).max(CROWD_LIMITS.people).default(10) });
const peopleQuery = z.object({
  find: nameField.default(''),
  order: z.enum(['points', 'newest']).default('points'),
});

export function memberCalled({ crowd }: CrowdFile, name: string): Member {
  const member = crowd.named(oneLine(name));
  if (!member) throw new Refusal(409, `Nobody in the audience is called "${name}".`);
  return member;
}

/** What the host can see of the audience's people, and do to them. */
export function addMemberCommands(
  parts: Parts<'command' | 'route'>,
  file: CrowdFile,
  changed: () => void,
): void {
  function add<T extends { name: string }>(
    type: string,
    fields: z.ZodType<T>,
    change: (member: Member, fields: T) => void,
  ): void {
    parts.command(type, {
      fields,
      run(given) {
        change(memberCalled(file, given.name), given);
        changed();
      },
    });
  }

  add('crowd-rename', z.object({ name: nameField, to: nameField }), (member, { to }) => {
    const name = tidyName(to);
    if ((file.crowd.named(name) ?? member) !== member) throw new CrowdRefusal(409, m.takenName());
    file.add({ t: 'rename', who: member.id, name });
  });
  add('crowd-remove', z.object({ name: nameField, on: z.boolean().default(true) }), ({ id }, { on }) =>
    file.add({ t: 'remove', who: id, on }),
  );
  add(
    'crowd-points',
    z.object({ name: nameField, points: z.int().min(0).max(MOST_POINTS) }),
    (member, { points }) => file.add({ t: 'adjust', who: member.id, by: points - member.points }),
  );

  parts.route({
    path: '/api/crowd',
    run({ query }) {
      const { top } = parseOrRefuse(topQuery, Object.fromEntries(query));
      const { crowd } = file;
      return { players: crowd.players, top: crowd.top(top).map(({ name, points }) => ({ name, points })) };
    },
  });
  parts.route({
    path: '/api/crowd/people',
    run({ query }): { people: CrowdPerson[]; found: number } {
      const { find, order } = parseOrRefuse(peopleQuery, Object.fromEntries(query));
      const all = [...file.crowd.members.values()];
      const wanted = nameKey(find);
      const found = wanted ? all.filter(({ name }) => name.toLowerCase().includes(wanted)) : all;
      if (order === 'newest') found.reverse();
      else found.sort((one, other) => other.points - one.points);
      const people = found.slice(0, PAGE).map(({ name, points, removed }) => ({ name, points, removed }));
      return { people, found: found.length };
    },
  });
}
