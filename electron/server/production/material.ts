import { NO_PRODUCTION, type Production } from '../../../show/wire/production.ts';
import type { Parts } from '../parts.ts';

/** The producer's material. It is opened before the show, whose script and running order read it. */
export class ProducerMaterial {
  constructor(readonly parts: Parts<'data' | 'store'>) {}

  get production(): Production {
    return NO_PRODUCTION;
  }
}
