import { parentPort, workerData } from 'node:worker_threads';
import { Refusal } from '../../show/wire/refusal.ts';
import { JOBS, type Jobs } from './jobs.ts';
import { largeBuffers } from './show-file.ts';

const { job, input } = workerData as { job: keyof Jobs; input: never };
try {
  const result = await JOBS[job](input);
  parentPort?.postMessage({ result }, result instanceof Uint8Array ? largeBuffers([result]) : []);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  parentPort?.postMessage({ refusal: { status: error.status, message: error.message } });
}
