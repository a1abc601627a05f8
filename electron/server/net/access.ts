import { randomBytes, timingSafeEqual } from 'node:crypto';
import * as z from 'zod';
import { SCREENS, type Screen } from '../../../show/wire/terms.ts';
import type { Store, StoreSpec } from '../storage/store.ts';

const HOLDERS = [...SCREENS, 'desk'] as const;
type Holder = (typeof HOLDERS)[number];

const schema = z.object({
  tokens: z.partialRecord(z.enum(HOLDERS), z.string().min(20)).catch({}),
  /** The port last used, so that addresses and QR codes outlive a restart. */
  port: z.int().min(1).max(65_535).nullable().catch(null),
});
export const ACCESS_STORE: StoreSpec<z.infer<typeof schema>> = {
  migrations: [],
  schema,
  initial: { tokens: {}, port: null },
};

const newToken = () => randomBytes(16).toString('hex');

/** Each screen has a token that opens it and nothing else. The host's is the API's key. */
export class Access {
  private readonly tokens: Record<Holder, string>;

  constructor(private readonly store: Store<z.infer<typeof schema>>) {
    const fresh = Object.fromEntries(HOLDERS.map((holder) => [holder, newToken()])) as Record<Holder, string>;
    this.tokens = { ...fresh, ...store.value.tokens };
  }

  get lastPort(): number | null {
    return this.store.value.port;
  }

  get key(): string {
    return this.tokens.host;
  }

  /** Stores the tokens and port, if they are new. */
  remember(port: number): void {
    const value = { tokens: { ...this.tokens }, port };
    if (JSON.stringify(value) !== JSON.stringify(this.store.value)) this.store.set(value);
  }

  holds(holder: Holder, token: string | null | undefined): boolean {
    const [given, real] = [Buffer.from(token ?? ''), Buffer.from(this.tokens[holder])];
    return given.length === real.length && timingSafeEqual(given, real);
  }

  screenFor(token: string | null): Screen | undefined {
    return SCREENS.find((screen) => this.holds(screen, token));
  }

  address(origin: string, screen: Screen, desk = false): string {
    return `${origin}/${screen}?token=${this.tokens[screen]}${desk && screen !== 'host' ? `&desk=${this.tokens.desk}` : ''}`;
  }

  renew(screen: Screen, port: number): void {
    this.tokens[screen] = newToken();
    this.remember(port);
  }
}
