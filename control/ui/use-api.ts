import { useEffect, useState } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import { messageOf } from '../../show/wire/refusal.ts';

/** What an `/api` route answers, asked again whenever `version` changes. A slow old answer never wins. */
export function useApi<T>(link: Link, path: string, version: unknown): { value?: T; problem: string | null } {
  const [answer, setAnswer] = useState<{ path: string; value?: T; problem: string | null }>();
  useEffect(() => {
    const asking = new AbortController();
    link
      .api(path, { signal: asking.signal })
      .then((response) => response.json())
      .then(
        (value) => ({ path, value, problem: null }),
        (error) => ({ path, problem: messageOf(error) }),
      )
      .then((next) => asking.signal.aborted || setAnswer(next));
    return () => asking.abort();
  }, [link, path, version]);
  return answer?.path === path ? answer : { problem: null };
}
