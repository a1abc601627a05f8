import type { DisplayView, Role } from '../../../show/wire/displays.ts';

export const ROLE_LABELS: Record<Role | 'none', string> = {
  host: 'Host',
  stage: 'Stage',
  givers: 'Givers’ monitor',
  house: 'House',
  none: 'Not used',
};

const TALLEST = 190;
const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;

/** The displays to scale, as the system has them arranged. The list beside it says the same in words. */
export function DisplayMap({ displays }: { displays: DisplayView[] }) {
  const left = Math.min(...displays.map(({ bounds }) => bounds.x));
  const top = Math.min(...displays.map(({ bounds }) => bounds.y));
  const width = Math.max(...displays.map(({ bounds }) => bounds.x + bounds.width)) - left;
  const height = Math.max(...displays.map(({ bounds }) => bounds.y + bounds.height)) - top;
  const shared = !displays.some(({ role }) => role === 'stage');

  return (
    <div class="display-map" aria-hidden="true">
      <div style={{ aspectRatio: `${width} / ${height}`, maxWidth: `${(TALLEST * width) / height}px` }}>
        {displays.map(({ number, role, bounds }) => (
          <div
            key={number}
            class={`display display-${role ?? 'none'}`}
            style={{
              left: percent(bounds.x - left, width),
              top: percent(bounds.y - top, height),
              width: percent(bounds.width, width),
              height: percent(bounds.height, height),
            }}
          >
            <b>{number}</b>
            <span>{role === 'host' && shared ? 'Host and stage' : ROLE_LABELS[role ?? 'none']}</span>
          </div>
        ))}
      </div>
    </div>
  );
}
