import { inEnglish } from '../../../show/evening/state.ts';
import type { Message } from '../../../show/wire/catalogue.ts';
import { Refusal } from '../../../show/wire/refusal.ts';

/** A phone is told it in the show's language, and the host or a bot in English. */
export class CrowdRefusal extends Refusal {
  constructor(
    status: Refusal['status'],
    readonly line: Message,
  ) {
    super(status, inEnglish(line));
  }
}
