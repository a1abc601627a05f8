import { isDeepStrictEqual } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../support/serve.ts';
import { openServer } from '../support/server.ts';
import { beforeEachWrite, fail } from './faulty-disk.js';
import { beforeAndAfter, copyOf, everything, launchOn, leftovers, onDisk, openShowFile } from './support.ts';

const LONG = 240_000;
const FAULTY_DISK = new URL('faulty-disk.js', import.meta.url);

function outcomeOf(found, { before, after }) {
  if (isDeepStrictEqual(found, before)) return 'old';
  expect(found).toEqual(after);
  return 'new';
}

test(
  'a kill before any one of the writes that open a show file leaves all of the old or all of the new',
  async () => {
    const ends = await beforeAndAfter();
    const outcomes = [];
    for (let write = 1, answered = false; !answered; write++) {
      const data = copyOf(ends.folder);
      const show = await serve({
        data,
        env: { NODE_OPTIONS: `--import=${FAULTY_DISK}`, KILL_AT_WRITE: write },
      });
      answered = await openShowFile(show).then(
        () => true,
        () => false,
      );
      await show.stop('SIGKILL');
      outcomes.push(outcomeOf(await launchOn(data), ends));
      expect(leftovers(data)).toEqual([]);
      // Neither a file of a show that did not open nor a second copy of a pack is left.
      const media = Object.keys(onDisk(data)).filter((name) => /^(look|sounds|packs)\//.test(name));
      expect(media).toHaveLength(outcomes.at(-1) === 'old' ? 3 : 6);
    }
    expect(outcomes.join(' ')).toMatch(/^(old ){8,}(new ){8,}new$/);
  },
  LONG,
);

test(
  'a disk that turns read-only at any one of those writes gives the same show before and after a restart',
  async () => {
    const ends = await beforeAndAfter();
    const outcomes = [];
    for (let write = 1, failed = true; failed; write++) {
      const dataDir = copyOf(ends.folder);
      const show = await openServer({ dataDir });
      let count = 0;
      const mend = beforeEachWrite(() => ++count >= write && fail('EROFS'));
      onTestFinished(mend);
      const { status } = await openShowFile(show);
      failed = count >= write;
      const outcome = outcomeOf(await everything(show), ends);
      expect([status, (await show.state()).saved]).toEqual(outcome === 'old' ? [409, true] : [200, !failed]);
      await show.close();
      expect(outcomeOf(await launchOn(dataDir), ends)).toBe(outcome);
      mend();
      expect(outcomeOf(await launchOn(dataDir), ends)).toBe(outcome);
      expect(leftovers(dataDir)).toEqual([]);
      outcomes.push(outcome);
    }
    expect(outcomes.join(' ')).toMatch(/^(old ){8,}(new ){8,}new$/);
  },
  LONG,
);
