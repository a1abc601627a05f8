import * as z from 'zod';
import {
  PHONE_SCREENS,
  type PhoneScreen,
  REPORT_MS,
  type ScreenReport,
  type ScreenState,
} from '../../../show/wire/phones.ts';
import { Refusal } from '../../../show/wire/refusal.ts';
import type { Client, Parts } from '../parts.ts';

/** A phone that has left the Wi-Fi keeps its socket open, so only silence gives it away. */
const SILENT_MS = REPORT_MS * 3;

const isPrivate = (client: Client) =>
  !client.preview && (PHONE_SCREENS as readonly string[]).includes(client.screen);

/** What each private screen says that it is showing. */
export class ScreenReports {
  private readonly reports = new Map<Client['id'], ScreenReport & { expiry: NodeJS.Timeout }>();

  constructor(
    private readonly parts: Parts<'clients' | 'command' | 'events' | 'onClose' | 'show'>,
    private readonly changed: () => void,
  ) {
    parts.command('screen-report', {
      fields: z.object({ awake: z.boolean(), word: z.string().nullable() }),
      allow: isPrivate,
      run: (report, client) => {
        if (!client || !isPrivate(client))
          throw new Refusal(409, 'Only a private screen reports what it shows.');
        this.record(client, report);
      },
    });
    parts.events.on('join', changed);
    parts.events.on('leave', (client) => this.record(client, null));
    parts.onClose(() => {
      for (const { expiry } of this.reports.values()) clearTimeout(expiry);
    });
  }

  states(): Record<PhoneScreen, ScreenState> {
    const pages = this.parts.clients().filter(isPrivate);
    const entries = PHONE_SCREENS.map((screen) => {
      const secret = screen === 'presenter' ? null : this.parts.show.view(screen).secret;
      const reports = pages.filter((page) => page.screen === screen).map(({ id }) => this.reports.get(id));
      return [screen, { link: bestOf(reports, secret?.word), needsWord: Boolean(secret) }];
    });
    return Object.fromEntries(entries);
  }

  private record(client: Client, report: ScreenReport | null): void {
    const before = this.reports.get(client.id);
    clearTimeout(before?.expiry);
    if (report) {
      const expiry = setTimeout(() => this.record(client, null), SILENT_MS).unref();
      this.reports.set(client.id, { ...report, expiry });
    } else this.reports.delete(client.id);
    if (!report || report.awake !== before?.awake || report.word !== before.word) this.changed();
  }
}

function bestOf(reports: (ScreenReport | undefined)[], word: string | undefined): ScreenState['link'] {
  const awake = reports.filter((report) => report?.awake);
  if (awake.some((report) => report?.word === word)) return 'word';
  if (awake.length) return 'connected';
  return reports.length ? 'asleep' : 'none';
}
