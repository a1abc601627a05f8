import { THEMES } from '../../../media/themes/themes.ts';
import { COLOUR_ROLES, THEME_NAMES } from '../../../show/wire/look.ts';
import { confirmed } from '../../ui/ask.tsx';
import { Card, Labelled, Switch } from '../../ui/parts.tsx';
import type { LookProps } from './change.ts';

const COLOUR_LABELS = { set: 'Set', accent: 'Accent', a: 'Left team', b: 'Right team' };

export function ThemeCard({ look, change }: LookProps) {
  async function dropColours() {
    const text = 'The colours that you chose are not kept.';
    if (await confirmed("Go back to the theme's colours?", text, "Use the theme's colours"))
      change({ colours: {} });
  }
  const motion = (
    <Switch
      label="Reduce motion"
      on={look.reducedMotion}
      onChange={(reducedMotion) => change({ reducedMotion })}
    />
  );
  return (
    <Card title="Theme" aside={motion}>
      <div class="look-themes">
        {THEME_NAMES.map((theme) => {
          const { label, about, colours, light } = THEMES[theme];
          const tints = {
            '--set': colours.set,
            '--accent': colours.accent,
            '--wall': light ? '#fff' : '#06040f',
          };
          return (
            <button
              key={theme}
              type="button"
              aria-pressed={theme === look.theme}
              onClick={() => change({ theme })}
            >
              <span class="look-swatch" style={tints} />
              <b>{label}</b>
              <small>{about}</small>
            </button>
          );
        })}
      </div>
      <div class="line look-colours">
        {COLOUR_ROLES.map((role) => (
          <Labelled key={role} label={COLOUR_LABELS[role]}>
            <input
              type="color"
              value={look.colours[role] ?? THEMES[look.theme].colours[role]}
              onChange={(event) =>
                change({ colours: { ...look.colours, [role]: event.currentTarget.value } })
              }
            />
          </Labelled>
        ))}
        <button
          type="button"
          class="quiet"
          disabled={!Object.keys(look.colours).length}
          onClick={dropColours}
        >
          Theme's colours
        </button>
      </div>
    </Card>
  );
}
