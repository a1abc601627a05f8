import type { ComponentChildren } from 'preact';
import type { Action } from '../../show/wire/keys.ts';
import { inSight, isPicking, labelOf, underMore } from './actions.ts';
import type { Props } from './props.ts';
import { MASK } from './Words.tsx';

/** One that can do nothing still takes a tap, so that the show can say why. */
export function TapButton({
  view,
  taps,
  action,
  children,
}: Props & { action: Action; children?: ComponentChildren }) {
  return (
    <button type="button" data-action={action} aria-disabled={!view.offers[action]} {...taps?.on(action)}>
      {children ?? labelOf(view, action)}
    </button>
  );
}

/** Next's label is a bare word for these, and is otherwise fit to show. */
const NEXT_DOES = new Map([
  ['start', 'starts the game'],
  ['uncover', 'back to the show'],
  ['next', ''],
]);

/** These never move, so a thumb can find them without looking. */
export function Pad({ more, onMore, ...props }: Props & { more: boolean; onMore(): void }) {
  const { label = '' } = props.view.offers.next ?? {};
  const does = NEXT_DOES.get(label) ?? label;
  return (
    <section class="pad" aria-label="Rulings">
      <TapButton {...props} action="undo">
        Undo
      </TapButton>
      <TapButton {...props} action="next">
        Next {does && <small>{does}</small>}
      </TapButton>
      <button type="button" class="pad-more" aria-expanded={more} onClick={onMore}>
        {more ? 'Back' : 'More'}
      </button>
      <TapButton {...props} action="wrong">
        <span aria-hidden="true">✕ </span>Wrong
      </TapButton>
      <TapButton {...props} action="right">
        <span aria-hidden="true">✓ </span>Right
      </TapButton>
    </section>
  );
}

/** What this moment calls for: a row to pick, or the round's own buttons. */
export function Choices(props: Props) {
  const { view, covered } = props;
  const picking = isPicking(view);
  const actions = inSight(view);
  if (!picking && !actions.length) return null;
  return (
    <section class="choices" aria-label="Choices">
      {picking &&
        view.rows.map(
          ({ action, text }, place) =>
            action && (
              <TapButton key={action} {...props} action={action}>
                <b>{place + 1}</b> {covered ? MASK : text}
              </TapButton>
            ),
        )}
      {actions.map((action) => (
        <TapButton key={action} {...props} action={action} />
      ))}
    </section>
  );
}

export function More(props: Props) {
  const { view, covered } = props;
  const undone = view.offers.undo?.label;
  return (
    <section class="more" aria-label="More">
      {undone && !covered && <p class="soft">Undo takes back: {undone}</p>}
      {underMore(view).map(([title, actions]) => (
        <div key={title}>
          <h2>{title}</h2>
          <div class="choices">
            {actions.map((action) => (
              <TapButton key={action} {...props} action={action} />
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}
