import { listKinds, MATERIAL } from '../../../show/games/material.ts';
import type { Playable } from '../../../show/games/playable.ts';
import { counted } from '../../../show/wire/library.ts';

function length(minutes: number): string {
  if (minutes < 90) return `${Math.max(5, 5 * Math.round(minutes / 5))} minutes`;
  return `${(Math.round(minutes / 30) / 2).toLocaleString('en')} hours`;
}

function extent({ kind, takes, games, minutes, lacking, repeating }: Playable): string {
  if (lacking.includes(kind)) return `no, it has no ${listKinds([kind])}.`;
  const lasts = games
    ? `${counted(games, ['game', 'games'])}, about ${length(minutes)}${games > 1 ? ' in all' : ''}.`
    : `part of a game, which usually takes ${counted(takes, MATERIAL[kind].names)}.`;
  const lacks = lacking.length ? ` It lacks the ${listKinds(lacking)}.` : '';
  return `${lasts}${lacks}${repeating.length ? ` The ${listKinds(repeating)} would come round again.` : ''}`;
}

/** What the file's items can play by themselves. */
export const ImportGames = ({ games }: { games: Playable[] }) => (
  <ul class="words-games words-small" aria-label="What it can play">
    {games.map((game) => (
      <li key={game.format} class={game.lacking.includes(game.kind) ? 'soft' : ''}>
        <b class={game.games ? 'good' : ''}>{game.name}:</b> {extent(game)}
      </li>
    ))}
  </ul>
);
