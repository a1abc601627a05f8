import { PUBLIC_SCREENS, type PublicScreen } from '../../../show/wire/displays.ts';
import type { Client, Parts } from '../parts.ts';

/** Which of the stage and the stream have had a page that the show no longer reaches. */
export class LostScreens {
  /** How many pages each should have. A page that comes back is a new client, so they can only be counted. */
  private readonly expected: Record<PublicScreen, number> = { stage: 0, stream: 0 };
  private readonly silent = new Set<Client['id']>();

  constructor(
    private readonly parts: Parts<'clients' | 'events'>,
    private readonly changed: () => void,
  ) {
    parts.events.on('join', (client) => this.follow(client, false));
    parts.events.on('answering', (client, answering) => {
      if (answering) this.silent.delete(client.id);
      else this.silent.add(client.id);
      this.follow(client, false);
    });
    parts.events.on('leave', (client) => this.follow(client, !this.silent.delete(client.id)));
  }

  get list(): PublicScreen[] {
    return PUBLIC_SCREENS.filter((screen) => this.answering(screen).length < this.expected[screen]);
  }

  answering(screen: PublicScreen): Client[] {
    return this.parts
      .clients()
      .filter((client) => client.screen === screen && !client.preview && !this.silent.has(client.id));
  }

  /** Stops waiting for those that have gone. */
  forget(): void {
    for (const screen of PUBLIC_SCREENS) this.expected[screen] = this.answering(screen).length;
    this.changed();
  }

  /** The desktop app's own window has been closed on purpose, whether or not its socket has gone yet. */
  windowClosed(screen: PublicScreen): void {
    this.expected[screen] = this.answering(screen).filter(({ desk }) => !desk).length;
  }

  private follow(client: Client, closed: boolean): void {
    const screen = PUBLIC_SCREENS.find((each) => each === client.screen);
    if (!screen || client.preview) return;
    // Closing a second copy is no loss, but closing the only one may be a slip.
    const spare = closed && this.expected[screen] > 1;
    this.expected[screen] = Math.max(this.expected[screen] - Number(spare), this.answering(screen).length);
    this.changed();
  }
}
