import type { Parts } from '../parts.ts';

export function presenterService(_parts: Parts<'command'>): void {}
