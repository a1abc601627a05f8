import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

type InTurn = <T>(work: () => Promise<T>) => Promise<T>;

/** Runs work one piece at a time, so that what each needs of memory does not add up. */
export function takingTurns(): InTurn {
  let last: Promise<unknown> = Promise.resolve();
  return (work) => {
    const done = last.then(work);
    last = done.then(
      () => {},
      () => {},
    );
    return done;
  };
}

const workersTurn = takingTurns();

/** Resolves to the one message of a script that decodes a sound or an image, once its memory has been given back. */
export const inWorker = <T>(script: string, workerData: unknown): Promise<T> =>
  workersTurn(async () => {
    const worker = new Worker(script, { workerData });
    try {
      const [result] = await once(worker, 'message');
      return result;
    } finally {
      await worker.terminate();
    }
  });
