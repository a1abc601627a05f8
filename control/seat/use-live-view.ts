import { useEffect, useState } from 'preact/hooks';
import type { Link } from '../../show/client/link.ts';
import { type PhoneScreen, REPORT_MS, type ScreenReport } from '../../show/wire/phones.ts';
import type { Views } from '../../show/wire/protocol.ts';
import { useStatus, useView } from '../ui/hooks.ts';

function useAwake(): boolean {
  const [, setHidden] = useState(document.hidden);
  useEffect(() => {
    const follow = () => setHidden(document.hidden);
    document.addEventListener('visibilitychange', follow);
    return () => document.removeEventListener('visibilitychange', follow);
  }, []);
  return !document.hidden;
}

const wordOn = (view: Views[PhoneScreen] | null) => (view && 'secret' in view && view.secret?.word) || null;

/** The view, but only while it is known to be current. Tells the host what this screen is showing. */
export function useLiveView<S extends PhoneScreen>(link: Link<S>): Views[S] | null {
  const latest = useView(link);
  const status = useStatus(link);
  const view = useAwake() && status === 'live' ? latest : null;
  const report: ScreenReport = { awake: Boolean(view), word: wordOn(view) };

  useEffect(() => {
    if (link.params.has('preview')) return;
    const tell = () => link.tell({ type: 'screen-report', ...report });
    tell();
    const timer = setInterval(tell, REPORT_MS);
    return () => clearInterval(timer);
  }, [report.awake, report.word]);

  return view;
}
