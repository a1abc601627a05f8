import type { PageProps } from '../page.ts';
import { KeyButton } from './KeyButton.tsx';

/** The rulings never move. Below them are the buttons of the round in play. */
export function Controls(props: PageProps) {
  const { desk, state, cover, interruption } = props.view;
  const between = state.awaiting === 'start' && !interruption.on;
  if (between && !cover && !state.buzzers.winner) return null;
  return (
    <section class="controls" aria-label="Rulings">
      <div class="rulings">
        <KeyButton {...props} action="right" class="key-right">
          ✓ Right
        </KeyButton>
        <KeyButton {...props} action="wrong" class="key-wrong">
          ✕ Wrong
        </KeyButton>
        {interruption.on ? (
          <>
            <KeyButton {...props} action="arm" class="primary">
              Arm
            </KeyButton>
            <KeyButton {...props} action="next" class="key-end">
              {cover ? 'Next' : interruption.toggle.label}
            </KeyButton>
          </>
        ) : between && !cover ? (
          <KeyButton {...props} action="clear" class="key-end">
            Clear the buzz
          </KeyButton>
        ) : (
          <>
            <KeyButton {...props} action="close">
              Close
            </KeyButton>
            <KeyButton {...props} action="illegal">
              Illegal
            </KeyButton>
            <KeyButton {...props} action="next" class="primary">
              Next
            </KeyButton>
          </>
        )}
      </div>
      <div class="round-keys" hidden={between}>
        {desk.buttons.map(({ action, label }) => (
          <KeyButton key={action} {...props} action={action}>
            {label}
          </KeyButton>
        ))}
      </div>
    </section>
  );
}
