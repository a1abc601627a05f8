import { useEffect, useState } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import { messageOf } from '../../../show/wire/refusal.ts';

const TYPING_MS = 90;

/** What a route answers, asked again whenever the request or the stamp changes. The old answer stands meanwhile. */
export function useAnswer<T>(
  link: Link,
  path: string,
  stamp: string,
  body?: string,
): { answer?: T; problem?: string } {
  const [state, setState] = useState<{ answer?: T; problem?: string }>({});
  useEffect(() => {
    const asking = new AbortController();
    const timer = setTimeout(async () => {
      try {
        const response = await link.api(path, { method: body ? 'POST' : 'GET', body, signal: asking.signal });
        setState({ answer: await response.json() });
      } catch (error) {
        if (!asking.signal.aborted) setState({ problem: messageOf(error) });
      }
    }, TYPING_MS);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [link, path, stamp, body]);
  return state;
}
