import { useEffect, useState } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import { useAttempt } from '../../ui/hooks.ts';
import { useOnce } from './use-once.ts';

/** Sends a file to be read, without saving any of it. `attempt` is for the step that then does. */
export function usePreview<T>(link: Link, path: string, file: File, refusal?: string) {
  const [preview, setPreview] = useState<T>();
  const { problem, attempt } = useAttempt();
  const { busy, once } = useOnce(attempt);

  useEffect(() => {
    void attempt(async () => {
      if (refusal) throw new Error(refusal);
      // Only a byte is tried here, since a show file may be very large.
      await file
        .slice(0, 1)
        .arrayBuffer()
        .catch(() => Promise.reject(new Error('This could not be opened. Is it a folder?')));
      setPreview(await (await link.api(path, { method: 'POST', body: file })).json());
    });
  }, [file]);
  return { preview, problem, busy: busy || !(preview || problem), attempt: once };
}
