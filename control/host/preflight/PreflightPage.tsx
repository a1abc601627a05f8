import { CHECK_AREAS, type CheckArea } from '../../../show/wire/feeds.ts';
import { useFeed } from '../../ui/hooks.ts';
import { Card } from '../../ui/parts.tsx';
import type { PageProps } from '../page.ts';
import './preflight.css';

const AREAS: Record<CheckArea, [label: string, page?: string, pageLabel?: string]> = {
  material: ['Material', 'words', 'Words'],
  displays: ['Displays', 'screens', 'Screens'],
  renderer: ['Renderer', 'look', 'Look'],
  sound: ['Sound', 'sound', 'Sound'],
  buzzers: ['Buzzers', 'buzzers', 'Buzzers'],
  phones: ['Phones', 'phones', 'Phones'],
  slides: ['Slides', 'slides', 'Slides'],
  saving: ['Saving'],
};

export function PreflightPage({ link }: PageProps) {
  const checks = useFeed(link, 'preflight') ?? {};
  const waiting = CHECK_AREAS.filter((area) => !checks[area]?.ok).length;
  const verdict = (
    <b class={waiting ? 'warn' : 'good'}>
      {waiting ? `${waiting} to look at. None stops you playing.` : 'All set. Have a good show.'}
    </b>
  );
  return (
    <div class="preflight">
      <Card title="Preflight" aside={verdict}>
        <ul>
          {CHECK_AREAS.map((area) => {
            const check = checks[area];
            const [label, page, pageLabel] = AREAS[area];
            return (
              <li key={area} class={check?.ok ? 'ready' : 'unready'}>
                <span class="lamp" role="img" aria-label={check?.ok ? 'Ready' : 'Not ready'}>
                  {check?.ok ? '✓' : '✕'}
                </span>
                <h3>{label}</h3>
                <p>
                  {check?.text ?? 'Not checked yet.'}
                  {check && !check.ok && <strong>{check.remedy}</strong>}
                </p>
                {page && <a href={`#${page}`}>Open {pageLabel}</a>}
              </li>
            );
          })}
        </ul>
      </Card>
    </div>
  );
}
