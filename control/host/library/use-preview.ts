import { useEffect, useState } from 'preact/hooks';
import type { Link } from '../../../show/client/link.ts';
import { useAttempt } from '../../ui/hooks.ts';
import { useOnce } from './use-once.ts';

/** Sends a file to be read, without saving any of it, and again if the path changes. `attempt` is for the step that then does. */
export function usePreview<T>(link: Link, path: string, file: File, refusal?: string) {
  const [read, setRead] = useState<{ path: string; preview?: T }>();
  const { problem, attempt } = useAttempt();
  const { busy, once } = useOnce(attempt);

  useEffect(() => {
    let wanted = true;
    async function load(): Promise<T> {
      if (refusal) throw new Error(refusal);
      // Only a byte is tried here, since a show file may be very large.
      await file
        .slice(0, 1)
        .arrayBuffer()
        .catch(() => Promise.reject(new Error('This could not be opened. Is it a folder?')));
      return (await link.api(path, { method: 'POST', body: file })).json();
    }
    void attempt(() =>
      load().then(
        (preview) => wanted && setRead({ path, preview }),
        (error) => {
          if (!wanted) return;
          setRead({ path });
          throw error;
        },
      ),
    );
    return () => {
      wanted = false;
    };
  }, [file, path]);
  return { preview: read?.preview, problem, busy: busy || read?.path !== path, attempt: once };
}
