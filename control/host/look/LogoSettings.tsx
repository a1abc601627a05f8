import { useState } from 'preact/hooks';
import { LOGO_BACKINGS, LOGO_SIZES, type LogoBacking } from '../../../show/wire/look.ts';
import { Labelled, Switch } from '../../ui/parts.tsx';
import type { LookProps } from './change.ts';

const BACKINGS: Record<LogoBacking, string> = { auto: 'When it needs one', always: 'Always', never: 'Never' };

export function LogoSettings({ look, change }: LookProps) {
  // Each new size repaints the stage, so it is sent when the slider is let go.
  const [dragged, setDragged] = useState<number | null>(null);
  const size = dragged ?? look.logoSize;
  return (
    <>
      <Switch
        label="Show the title beside the logo"
        on={look.logoBeside}
        onChange={(logoBeside) => change({ logoBeside })}
      />
      <div class="line look-logo">
        <Labelled label={`Logo size: ${size}%`}>
          <input
            type="range"
            {...LOGO_SIZES}
            step={5}
            value={size}
            onInput={(event) => setDragged(event.currentTarget.valueAsNumber)}
            onChange={(event) => change({ logoSize: event.currentTarget.valueAsNumber })}
            onBlur={() => setDragged(null)}
          />
        </Labelled>
        <Labelled label="Plate behind the logo">
          <select
            value={look.logoBacking}
            onChange={(event) => change({ logoBacking: LOGO_BACKINGS[event.currentTarget.selectedIndex] })}
          >
            {LOGO_BACKINGS.map((name) => (
              <option key={name} value={name}>
                {BACKINGS[name]}
              </option>
            ))}
          </select>
        </Labelled>
      </div>
    </>
  );
}
