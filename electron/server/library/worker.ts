import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Jobs } from '../../../media/library/jobs.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { Parts } from '../parts.ts';

export type RunJob = <J extends keyof Jobs>(
  job: J,
  input: Parameters<Jobs[J]>[0],
  /** Parts of the input to hand over without a copy. They cannot be used afterwards. */
  transferList?: ArrayBuffer[],
) => Promise<Awaited<ReturnType<Jobs[J]>>>;

/** Each job gets a thread that ends with it, so one that fails or runs out of memory harms nothing else. */
export function jobRunner(parts: Parts<'onClose' | 'options'>): RunJob {
  const running = new Set<Worker>();
  parts.onClose(() => Promise.all([...running].map((worker) => worker.terminate())));
  return (job, input, transferList) =>
    new Promise((resolve, reject) => {
      const worker = new Worker(join(parts.options.distDir, 'node', 'library-worker.js'), {
        workerData: { job, input },
        transferList,
        resourceLimits: { maxOldGenerationSizeMb: 1536 },
      });
      running.add(worker);
      worker.once('message', ({ result, refusal }) =>
        refusal ? reject(new Refusal(refusal.status, refusal.message)) : resolve(result),
      );
      worker.once('error', (error: NodeJS.ErrnoException) =>
        reject(
          error.code === 'ERR_WORKER_OUT_OF_MEMORY'
            ? new Refusal(413, 'This is too large to handle. Split it up.')
            : error,
        ),
      );
      worker.once('exit', () => {
        running.delete(worker);
        reject(new Refusal(409, 'Watchword closed before this was finished.'));
      });
    });
}
