import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { wordsClient } from '../library/support.ts';
import { keptData, openServer } from '../support/server.ts';

export const wordsIn = ({ answer, words }) => [answer, ...words].filter(Boolean);
export const twice = (words) => words.filter((word, index) => words.indexOf(word) !== index);

export const puzzle = (answer, ...words) => ({
  kind: 'puzzle',
  answer,
  words: [0, 1, 2, 3, 4].map((at) => words[at] ?? `${answer}${at}`),
});

function shuffledWith(seed) {
  const dataDir = keptData();
  writeFileSync(join(dataDir, 'words.json'), JSON.stringify({ version: 1, value: { seed } }));
  return dataDir;
}

export async function openShow({ seed = 'first', dataDir = shuffledWith(seed) } = {}) {
  const show = await openServer({ dataDir });
  const client = wordsClient(show);
  return {
    ...show,
    ...client,
    /** Each kind's paper, as lines such as "3 BALLET". */
    async paper(count = 10) {
      const lists = Object.entries(await show.get(`/api/print?count=${count}`));
      const line = ({ number, answer, words }) => `${number} ${answer || words[0]}`;
      return Object.fromEntries(lists.map(([kind, items]) => [kind, items.map(line)]));
    },
    /** Makes a pack, and returns its id. */
    async addPack(name, items, copyOf) {
      const { pack } = await show.parts.send({ type: 'add-pack', name, copyOf });
      for (const item of items) await show.send({ type: 'save-item', pack, item, play: 'later' });
      return pack;
    },
    /** Plays a perfect game, and returns every secret that the host was shown. */
    playGame(format = 'super-password') {
      const shown = new Set();
      show.parts.send({ type: 'start', format, first: 'a' });
      for (;;) {
        const { state, desk } = show.parts.show.view('host');
        for (const text of [desk.word, desk.answer, ...desk.rows.map((row) => row.text)])
          if (text) shown.add(text);
        if (state.segment === 'over') return [...shown];
        const type = { next: 'next', pick: 'pick' }[state.awaiting] ?? 'right';
        show.parts.send({ type, clue: 1 });
      }
    },
  };
}
