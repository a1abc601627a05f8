import type { Link } from '../../../show/client/link.ts';
import {
  type Displays,
  type DisplayView,
  displayOf,
  fillKeyOn,
  nameOf,
  ROLES,
  type Role,
  roleWarning,
} from '../../../show/wire/displays.ts';
import { useAttempt } from '../../ui/hooks.ts';
import { Card, Problem } from '../../ui/parts.tsx';
import { DisplayMap, ROLE_LABELS } from './DisplayMap.tsx';
import { warnOfSecrets } from './SecretsWarning.tsx';

const describe = ({ pixels, mirrored }: DisplayView) =>
  `${pixels.width} × ${pixels.height}${mirrored ? ', mirrored' : ''}`;

const FILL_KEY = fillKeyOn(navigator.platform);

export function DisplaysCard({ link, all }: { link: Link; all: Displays }) {
  const { problem, attempt } = useAttempt();

  async function assign(display: DisplayView, role: Role | null) {
    const warning = roleWarning(all, display, role);
    if (warning && !(await warnOfSecrets(warning, 'Move it anyway'))) return;
    const command = { type: 'assign-display', display: display.number, role: role ?? 'none' };
    await attempt(() => link.send({ ...command, anyway: Boolean(warning) }));
  }

  const identify = (
    <button type="button" onClick={() => attempt(() => link.send({ type: 'identify-displays' }))}>
      Identify
    </button>
  );
  return (
    <Card title="Displays" aside={identify}>
      <DisplayMap displays={all.displays} />
      <ul class="screen-rows">
        {all.displays.map((display) => (
          <li key={display.number}>
            <b class="display-number">{display.number}</b>
            <p>
              <strong>
                {display.label || (display.internal ? 'Built-in display' : `Display ${display.number}`)}
              </strong>
              <span class="soft">{describe(display)}</span>
            </p>
            {all.displays.length > 1 && (
              <fieldset class="roles" aria-label={`Role of display ${display.number}`}>
                {[...ROLES, null].map((role) => (
                  <button
                    key={role}
                    type="button"
                    aria-pressed={display.role === role}
                    disabled={display.role === 'host' && !(role && displayOf(all, role))}
                    onClick={() => display.role !== role && assign(display, role)}
                  >
                    {ROLE_LABELS[role ?? 'none']}
                  </button>
                ))}
              </fieldset>
            )}
          </li>
        ))}
      </ul>
      {all.lost.map((role) => (
        <p key={role} class="warn">
          The display for {nameOf(role)} is unplugged. It gets its role back when it returns.
        </p>
      ))}
      {!displayOf(all, 'stage') && (
        <div class="one-screen">
          <p>
            <strong>Playing on one screen?</strong> Let the stage fill it. Your keys go on working, and the
            givers use <a href="#phones">phones</a> or <a href="#print">printed cards</a>.{' '}
            <kbd>{FILL_KEY}</kbd> or a double-click brings your controls back.
          </p>
          <button
            type="button"
            class="primary"
            onClick={() => attempt(() => link.send({ type: 'fill-screen', on: true }))}
          >
            Fill the screen <kbd>{FILL_KEY}</kbd>
          </button>
        </div>
      )}
      <Problem text={problem} />
    </Card>
  );
}
