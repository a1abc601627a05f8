import { Card } from '../../ui/parts.tsx';

export function InBrowserCard() {
  return (
    <Card title="Displays">
      <p class="soft">The show is running in a browser, so you place its windows yourself.</p>
      <ol class="screen-steps">
        <li>Open the stage, and drag its window to the projector.</li>
        <li>
          Make it full screen with <kbd>F11</kbd>, or <kbd>⌃⌘F</kbd> on a Mac. Your keys work there too.
        </li>
        <li>
          With one screen, or a mirrored one, give the givers <a href="#phones">phones</a> or{' '}
          <a href="#print">printed cards</a>.
        </li>
      </ol>
      <p class="warn">
        This page, the presenter’s, the givers’ monitor and the seats show passwords. Keep them off the
        display that the room sees. The house screen shows the password to the room: put it behind the
        guessers.
      </p>
    </Card>
  );
}
