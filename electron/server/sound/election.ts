import * as z from 'zod';
import type { Feeds } from '../../../show/wire/feeds.ts';
import type { SoundReport } from '../../../show/wire/sound.ts';
import type { Client, Parts } from '../parts.ts';

interface Volunteer extends SoundReport {
  client: Client;
  screen: 'host' | 'stage';
}

const mayPlay = (client: Client) =>
  !client.preview && (client.screen === 'host' || client.screen === 'stage');

/** The loudspeakers are plugged into this computer, and the host's window outlasts the stage's. */
const merit = ({ client, screen }: Volunteer) => (client.local ? 2 : 0) + (screen === 'host' ? 1 : 0);

/**
 * Keeps exactly one window playing. A change of turn travels on the same sockets as the cues, in order,
 * so each cue falls in one window's turn alone.
 */
export class Election {
  private readonly volunteers = new Map<number, Volunteer>();
  player: Volunteer | null = null;

  constructor(
    parts: Parts<'command' | 'events'>,
    private readonly changed: () => void,
  ) {
    parts.command('sound-report', {
      fields: z.object({
        ready: z.boolean(),
        outputs: z.array(z.string().max(300)).max(200).nullable(),
        lostOutput: z.string().max(300).nullable(),
      }),
      allow: mayPlay,
      run: (report, client) => {
        if (!client || !mayPlay(client)) return;
        this.volunteers.set(client.id, {
          ...report,
          client,
          screen: client.screen === 'host' ? 'host' : 'stage',
        });
        this.elect();
        if (report.ready && this.player?.client.id !== client.id) client.feed('sound-turn', false);
      },
    });
    // A window that reconnects may still think that it is playing.
    parts.events.on('join', (client) => mayPlay(client) && client.feed('sound-turn', false));
    parts.events.on('leave', (client) => this.volunteers.delete(client.id) && this.elect());
  }

  /** A window is open, but its browser wants a click first. */
  get waiting(): boolean {
    return !this.player && this.volunteers.size > 0;
  }

  order(order: Feeds['sound-order']): void {
    this.player?.client.feed('sound-order', order);
  }

  private elect(): void {
    const before = this.player?.client;
    const standing = (volunteer: Volunteer) =>
      merit(volunteer) + (volunteer.client.id === before?.id ? 0.5 : 0);
    const ready = [...this.volunteers.values()].filter((volunteer) => volunteer.ready);
    this.player = ready.sort((one, other) => standing(other) - standing(one))[0] ?? null;
    if (this.player?.client.id !== before?.id) {
      if (before && this.volunteers.has(before.id)) before.feed('sound-turn', false);
      this.player?.client.feed('sound-turn', true);
    }
    this.changed();
  }
}
