import { earliestRight } from '../../../show/crowd/crowd.ts';
import type { CrowdRoom } from '../../../show/crowd/question.ts';
import { resultOf } from '../../../show/crowd/tally.ts';
import type { Show } from '../../../show/evening/show.ts';
import type { Snapshot } from '../../../show/evening/views/snapshot.ts';
import type { CrowdScene, CrowdSettings } from '../../../show/wire/crowd.ts';
import type { Cover } from '../../../show/wire/stage-view.ts';
import type { Store } from '../storage/store.ts';
import type { CrowdFile } from './crowd-file.ts';

export type CrowdBoard = 'top' | 'code' | Extract<CrowdScene, { kind: 'crowd-guess' }>;

/** What the stage shows of the audience. A board is no step: it stands until the show next moves or is covered. */
export class CrowdBoards {
  /** Of the audience's page, while phones can reach it. */
  address: string | null = null;
  private board: CrowdBoard | null = null;
  private moment = '';
  private stop: string | null = null;
  /** The stop at which the top ten was last shown. One that the audience was switched on at is passed. */
  private stoppedAt: string | null | undefined;

  constructor(
    private readonly file: CrowdFile,
    private readonly settings: Store<CrowdSettings>,
  ) {}

  put(board: CrowdBoard | null): void {
    this.board = board;
    if (board === 'top') this.stoppedAt = this.stop;
  }

  roomFor(show: Show, snapshot: Snapshot, cover: Cover | null): CrowdRoom | null {
    const { on, doorOpen, generatedNames, topTen } = this.settings.value;
    const moment = JSON.stringify([show.revision, cover, snapshot.item?.heading, show.clockView?.running]);
    if (!on || moment !== this.moment) this.board = null;
    this.moment = moment;
    if (!on) {
      this.stoppedAt = undefined;
      return null;
    }
    this.stop = this.stopAt(show, snapshot);
    if (this.stoppedAt === undefined) this.stoppedAt = this.stop;
    const { picture, item } = snapshot;
    const idle = picture.scene.kind === 'idle' && !cover && !item?.closes;
    return {
      door: !doorOpen ? 'closed' : generatedNames ? 'generated' : 'nickname',
      hasSeen: ({ round }) => this.file.crowd.rounds.get(round)?.seen ?? false,
      scene: this.sceneOf(this.board ?? (idle ? 'code' : null), show, snapshot),
      putUp: this.board !== null,
      topTenDue: topTen && this.stop !== null && this.stop !== this.stoppedAt,
    };
  }

  /** Names this moment, if it is one for the top ten: an answer that was guessed at, or the end of the show. */
  private stopAt({ state }: Show, { question, picture, status }: Snapshot): string | null {
    const { crowd } = this.file;
    if (question?.shown) {
      const guesses = [...(crowd.rounds.get(question.round)?.guesses.values() ?? [])];
      return guesses.length && (guesses.some(earliestRight) || crowd.leaders.length) ? question.round : null;
    }
    const ended = state.ledger.evening
      ? picture.scene.kind === 'finale'
      : status.awaiting === 'start' && status.winner;
    return ended && crowd.leaders.length ? `after ${state.record?.startedAt}` : null;
  }

  private sceneOf(board: CrowdBoard | null, { say }: Show, { question }: Snapshot): CrowdScene | null {
    const { crowd } = this.file;
    const { doorOpen, wifi } = this.settings.value;
    const address = doorOpen ? this.address : null;
    if (board === 'code') return address ? { kind: 'crowd-code', address, wifi } : null;
    if (board !== 'top') return board;
    const result = question?.shown ? resultOf(crowd.rounds.get(question.round), question, say) : null;
    return {
      kind: 'crowd-top',
      rows: crowd.top(10),
      players: crowd.players,
      result: result?.of ? result : null,
      address: this.stop?.startsWith('after') ? null : address,
    };
  }
}
