import { useEffect, useState } from 'preact/hooks';
import type { Hold } from '../../show/wire/host-view.ts';
import type { Action } from '../../show/wire/keys.ts';
import { coverInWords } from '../../show/wire/presenter.ts';
import { useFeed } from '../ui/hooks.ts';
import { TapButton } from './Buttons.tsx';
import type { Props } from './props.ts';

const HOLDS: Record<Hold, string> = {
  pause: 'Paused. The clock waits for you.',
  undo: 'Clock held after undo. A ruling starts it.',
  recovery: 'The show is back, with the clock held. A ruling starts it.',
  sleep: 'Clock held while the laptop slept. A ruling starts it.',
};

type Banner = [text: string, action?: Action, label?: string];

/** What needs the presenter's hand now, each with the button that settles it. */
function needs({ view }: Props, monitorInUse: boolean): Banner[] {
  const { cover, hold, spoiled, monitor, offers } = view;
  const banners: (Banner | false | null | undefined)[] = [
    cover ? [`The room sees ${coverInWords(view)}.`, 'holding'] : hold && [HOLDS[hold], 'pause'],
    spoiled === 'word' && ['The room has already seen this word.', 'spare'],
    spoiled === 'all' && ['The room has already seen some of this.', 'spare-all'],
    monitorInUse &&
      offers.monitor && [
        `The monitor is blank until only ${monitor.givers.join(' and ')} can see it.`,
        'monitor',
        'That is so',
      ],
  ];
  return banners.filter((banner) => Array.isArray(banner));
}

export function Banners(props: Props) {
  const { link, view, taps } = props;
  const monitorInUse = useFeed(link, 'monitorInUse') ?? false;
  const alerts = [
    ...(useFeed(link, 'alerts') ?? []),
    ...(view.repeat && !view.spoiled
      ? [{ level: 'info', text: 'The fresh words have run out, so this has been played before.' }]
      : []),
    ...(view.standIn ? [{ level: 'info', text: 'This is from the starter library.' }] : []),
  ];
  const [dismissed, setDismissed] = useState<string[]>([]);
  const standing = alerts.map(({ text }) => text);
  // A trouble that clears and comes back is told again.
  useEffect(
    () => setDismissed((all) => all.filter((text) => standing.includes(text))),
    [standing.join('\n')],
  );
  return (
    <div class="banners" role="status">
      {needs(props, monitorInUse).map(([text, action, label]) => (
        <p key={text} class="banner banner-loud">
          <span>{text}</span>
          {taps && action && (
            <TapButton {...props} action={action}>
              {label}
            </TapButton>
          )}
        </p>
      ))}
      {alerts
        .filter(({ text }) => !dismissed.includes(text))
        .map(({ level, text }) => (
          <p key={text} class={`banner banner-${level}`}>
            <span>{text}</span>
            <button type="button" aria-label="Dismiss" onClick={() => setDismissed([...dismissed, text])}>
              ×
            </button>
          </p>
        ))}
    </div>
  );
}
