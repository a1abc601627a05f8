import { inert, numbered } from '../../chat/lines.ts';
import { messages as m } from '../../chat/messages.ts';
import { ruleSetOf } from '../../games/definitions.ts';
import { openingLines } from '../../rounds/opening/board-lines.ts';
import type { MessageValue } from '../../wire/catalogue.ts';
import type { HostView } from '../../wire/host-view.ts';
import { TEAMS } from '../../wire/terms.ts';
import type { Show } from '../show.ts';
import type { Room, Snapshot } from './snapshot.ts';

export function chatOf({ say }: Show, snapshot: Snapshot, { noHost }: Room): HostView['chat'] {
  const text = (lines: MessageValue[]) => lines.map(say).map(inert).filter(Boolean).join('\n');
  // With no host, whoever is at the desk may be playing.
  return { givers: (!noHost && text(privateLines(snapshot))) || null, board: text(boardLines(snapshot)) };
}

/** What the givers' own screens show. */
function privateLines({ roles, players }: Snapshot): MessageValue[] {
  if (!roles?.secret) return [];
  const { label, word, rows } = roles.secret;
  const names = roles.givers.map((seat) => players[seat]);
  return [m.onlyFor({ names }), m.secret({ label, word }), ...numbered(rows)];
}

function boardLines({ picture, desk, format, rules, status, interruption }: Snapshot): MessageValue[] {
  if (interruption.on)
    return [desk.heading, ...interruption.players.map(({ name, tally }) => m.tally({ name, score: tally }))];
  const { scene, caption, podiums, scoring } = picture;
  const { name, title = name, game } = ruleSetOf(format);
  if (!podiums) return [title];
  const scores = TEAMS.map((team) => {
    const { people, score: count } = podiums[team];
    const score = scoring.in === 'money' ? { amount: count, unit: rules.unit } : m[scoring.in]({ count });
    return m.team({ first: people[0].name, second: people[1].name, score });
  });
  const { awaiting, cluesLeft } = status;
  const clues =
    (awaiting === 'guess' || awaiting === 'pick') && cluesLeft ? m.cluesLeft({ count: cluesLeft }) : '';
  return [
    desk.heading,
    ...openingLines(scene),
    ...game.presenter.boardLines(scene),
    clues,
    caption,
    ...scores,
  ];
}
