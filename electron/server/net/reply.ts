import type { IncomingMessage, ServerResponse } from 'node:http';
import { messageOf, Refusal } from '../../../show/wire/refusal.ts';
import { FileReply } from '../parts.ts';
import { urlOf } from './origin.ts';
import type { Strangers } from './strangers.ts';

export type Handler = (
  request: IncomingMessage,
  response: ServerResponse,
  url: URL,
  refuse: (error: unknown) => void,
) => void;

/** What every request meets before its port's own handler. */
export function answerWith(handler: Handler, strangers: Strangers) {
  return (request: IncomingMessage, response: ServerResponse): void => {
    if (!strangers.mayAsk(request, response)) return;
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    const refuse = (error: unknown) =>
      reply(response, error instanceof Refusal ? error.status : 500, { error: messageOf(error) });
    const url = urlOf(request);
    if (url) handler(request, response, url, refuse);
    else refuse(new Refusal(400, 'That is not an address.'));
  };
}

export function reply(response: ServerResponse, status: number, result: unknown): void {
  const file =
    result instanceof FileReply
      ? result
      : new FileReply(JSON.stringify(result ?? {}), 'application/json; charset=utf-8');
  if (response.headersSent) return;
  response.writeHead(status, {
    'Content-Type': file.contentType,
    'Content-Length': Buffer.byteLength(file.body),
    'Cache-Control': 'no-store',
    // A producer's SVG logo must never run as a page.
    'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; sandbox",
    ...(file.downloadAs && {
      'Content-Disposition': `attachment; filename*=UTF-8''${encodeURIComponent(file.downloadAs)}`,
    }),
  });
  const { req: request } = response;
  if (request.complete) response.end(file.body);
  else {
    // Ending may close the connection, and a sender that is cut off half-way never reads its refusal.
    response.write(file.body);
    request.resume().once('end', () => response.end());
  }
}
