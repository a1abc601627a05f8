import type { IncomingMessage } from 'node:http';

export const MAX_BYTES = 1024 * 1024;

/** How one of the two ports treats its visitors. */
export interface PortRules {
  /** It serves the guests' screens alone, and trusts nobody for their address. */
  guests: boolean;
  /** The origin of the proxy that leads to this port. */
  publicUrl: string | undefined;
}

/** Browsers name the page that made a request. Other programs send no origin. */
export function fromOtherOrigin({ headers }: IncomingMessage, { guests, publicUrl }: PortRules): boolean {
  // A proxy takes the TLS off, and may or may not pass the Host header on.
  const own = [`http://${headers.host}`, publicUrl, guests && `https://${headers.host}`];
  return headers.origin !== undefined && !own.includes(headers.origin);
}

export const isLoopback = (address = '') => /^(::1$|(::ffff:)?127\.)/.test(address);

export function urlOf(request: IncomingMessage): URL | null {
  const url = `http://watchword${request.url}`;
  return URL.canParse(url) ? new URL(url) : null;
}
